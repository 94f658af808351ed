import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, it } from 'vitest';
import { LendingContext } from '../../../../src/components/views/lending.ts';
import { momentAt, shapeFinders } from '../../../../src/components/views/moment.ts';
import { LABEL_ADVANCE, placeLabels } from '../../../../src/components/views/variables/labels.ts';
import { roomWanted } from '../../../../src/components/views/variables/room-wanted.ts';
import { Sheet } from '../../../../src/components/views/variables/Sheet.tsx';
import { shareRoom } from '../../../../src/components/views/variables/share-room.ts';
import { studyOf } from '../../../../src/components/views/variables/study.ts';
import { addScene } from '../../../../src/components/views/variables/survey.ts';
import { findShapes } from '../../../../src/lib/shapes/find-shapes.ts';
import { arrangeShapes, naturalSize } from '../../../../src/lib/shapes/layout/fit.ts';
import { trace } from '../../../lib/trace/run-natively.ts';
import { MANY_ARRAYS, MERGE_SORT, QUICKSORT, RECORDS } from './programs.ts';
import { PHONE, sheets } from './sheets.ts';

const ROOMY = { width: 920, height: 440 };

it('gives each name at a cell its own line, clear of its neighbour', () => {
  const pointers = [
    { name: 'left', index: 3 },
    { name: 'i', index: 4 },
    { name: 'right', index: 4 },
    { name: 'last', index: 5 },
  ];
  expect(placeLabels(pointers, (index) => 20 + index * 26, 300)).toMatchObject([
    { lane: 0, shift: 0 },
    { lane: 1, shift: 0, names: ['i', 'right'] },
    { lane: 0, shift: 0 },
  ]);
});

it('shows only the variables that a lesson names, and keeps them still', () => {
  const run = sheets(
    `class Frame { constructor(cells) { this.cells = cells; this.next = 0; } }
const start = [1, 1, 0, 2, 2];
const stack = [new Frame(start)];
const top = new Frame(start);
while (top.next < 3) top.next++;
while (stack.length < 9) stack.push(new Frame([...start]));`,
    { width: 340, height: 305 },
    ['top', 'stack'],
  );
  const steps = run.all().filter(({ line }) => line?.includes('top.next'));
  expect(steps.length).toBeGreaterThan(2);
  for (const { items, named } of steps) {
    expect(named('start')).toBeUndefined();
    expect(named('top').block.form).toBe('box');
    expect(items.map(({ rect }) => rect)).toEqual(steps[0].items.map(({ rect }) => rect));
    const { rect } = items.find(({ item }) => item.path === 'stack[0]');
    expect(rect.y + rect.height).toBeLessThanOrEqual(run.room.height);
  }
});

it("shows the running call's values when a recursion only hands one array down", () => {
  const run = sheets(
    `function grow(path, depth) {
  path.push(depth);
  if (depth < 2) grow(path, depth + 1);
}
grow([], 0);`,
    ROOMY,
  );
  const { scopes } = run.all().findLast(({ line }) => line?.includes('path.push'));
  expect(scopes).toMatchObject([{ scope: { isRunning: true }, chips: [{ text: '2' }] }]);
});

it('does not call `this` by a name that means something else in its scope', () => {
  const run = sheets(`class Heap {
  constructor() { this.items = [1, 2]; }
  print() {
    const heap = 'text';
    return heap + this.items[0];
  }
}
const heap = new Heap();
heap.print();`);
  const { scopes } = run.all().find(({ line }) => line?.includes('return'));
  expect(scopes.at(-1).chips.find(({ name }) => name === 'this').text).toBe('Heap {…}');
});

it('keeps a row of long numbers whole on a phone', () => {
  const run = sheets('const all = [34, 89, 123, 890, 4567, 343568];\nall[0] = all[1];', PHONE);
  expect(run.last().named('all').block.across).toBe(6);
});

it('keeps no room for a result while its call runs', () => {
  const run = sheets(`function square() {
  const rows = [[1, 2], [3, 4]];
  return rows;
}
const result = square();
result[0][0] = 5;`);
  const { named } = run.all().find(({ line }) => line?.includes('return'));
  expect(named('rows').rect.y).toBeLessThan(60);
});

it('starts what is not in use out of sight, under a note', () => {
  const run = sheets(MANY_ARRAYS, PHONE);
  const { scopes, html } = run.last();
  expect(scopes.at(-1).rect.y).toBeGreaterThan(run.room.height);
  expect(html()).toContain('Not in use now');
});

it('shows the top of what is not in use, where there would be only empty space', () => {
  const run = sheets(
    `const table = Array.from({ length: 9 }, () => [0, 0]);
table[8][1] = 1;
const double = (n) => { const twice = [n, n]; twice[n % 2] += n; return twice[0]; };
double(4);`,
    PHONE,
  );
  const { fold, named } = run.all().findLast(({ line }) => line?.includes('twice'));
  expect(fold).toBeGreaterThan(named('twice').rect.y);
  expect(named('table').rect.y).toBeLessThan(run.room.height - 48);
});

it('puts names that are only ever null after those with values', () => {
  const [{ chips }] = sheets('let head = null;\nlet size = 0;\nsize++;').last().scopes;
  const x = (name) => chips.find((chip) => chip.name === name).rect.x;
  expect(x('size')).toBeLessThan(x('head'));
});

it('rings a cell only where one row and one column are pointed at', () => {
  const rings = (line) =>
    sheets(`const t = [[1, 2], [3, 4]];\nlet i = 0, k = 1, j = 1;\n${line}\ni += 0;`)
      .last()
      .html()
      .match(/is-pointed-at/g);
  expect(rings('t[i][j]++;')).toHaveLength(1);
  expect(rings('t[i][j] += t[k][0];')).toBeNull();
});

it('puts no window on a table to hide one row of it', () => {
  const text = 'const t = Array.from({ length: 7 }, () => [0, 0]);\nt[6][1] = 1;';
  expect(sheets(text, PHONE).last().named('t').block.down).toBe(7);
});

it('writes out the long cells of a table that has few columns', () => {
  const text = "const t = [['a rather long value', 'b'], ['c', 'd']];\nt[1][1] = 'e';";
  expect(sheets(text).last().html()).toContain('a rather long value');
});

it.each(['queue.shift();', 'for (let at = 0; at < 3; at++) queue.push(queue[at], 0);'])(
  'puts a queue before the rest of its scope: %s',
  (take) => {
    const { named } = sheets(
      `const seen = new Set([1, 2, 3, 4, 5, 6]);
const queue = [1];
queue.push(2);
${take}`,
      PHONE,
    ).last();
    expect(named('queue').rect.y).toBeLessThan(named('seen').rect.y);
  },
);

it('stands two tables side by side, though a row comes before them', () => {
  const run = sheets(
    `const sizes = Array(12).fill(9);
const a = Array.from({ length: 9 }, () => Array(9).fill(0));
const b = Array.from({ length: 9 }, () => Array(9).fill(0));
a[1][1] = b[2][2];`,
    ROOMY,
  );
  expect(run.last().named('a').rect.y).toBe(run.last().named('b').rect.y);
});

it('moves a name aside for an arrow that comes up to its cell', () => {
  const [{ shift }] = placeLabels([{ name: 'high', index: 2 }], () => 100, 300, [114]);
  const right = 100 + shift + (4 * LABEL_ADVANCE) / 2;
  expect(right).toBeLessThanOrEqual(114 - 3);
  expect(right).toBeGreaterThan(100);
});

it('judges a name by its value, and not by a text that reads as null', () => {
  const moment = momentAt(trace('let head = null;\nlet size = 0;\nsize++;'), 3);
  const chips = [
    { name: 'empty', text: 'nil', isNull: true },
    { name: 'kind', text: 'None', isNull: false },
  ];
  const survey = { scopes: new Map(), slots: new Map() };
  addScene(survey, moment, { scopes: [{ key: '', chips }], items: new Map() }, new Map());
  expect([...survey.scopes.get('').valued.keys()]).toEqual(['kind']);
});

it.each([
  ['Array.from({ length: 6 }, () => Array(6).fill(12345))', 6, '12345'],
  ["[['a rather long one', 'and one as long']]", 2, 'a rather long one'],
])('keeps %s whole on a phone, in small type', (table, across, value) => {
  const { named, html } = sheets(`const t = ${table};\nt[0][1] = t[0][0];`, PHONE).last();
  const { block, rect } = named('t');
  expect(block).toMatchObject({ across, font: 11 });
  expect(rect.x + block.margin + across * (block.cellWidth + 1)).toBeLessThan(PHONE.width - 16);
  expect(html()).toContain(value);
});

it('wants room for data that no form shows well as much as for any other', () => {
  const bestOf = (text) => {
    const study = studyOf(trace(text), [{ name: 'main.js', text }]);
    return Math.max(...roomWanted(study, () => null).map(({ merit }) => merit));
  };
  const table = (size) =>
    `const t = Array.from({ length: ${size} }, () => Array(${size}).fill(0));\nlet i = 1;\nt[i][i] = 1;\ni++;`;
  expect(bestOf(table(90))).toBeCloseTo(bestOf(table(3)));
  expect(bestOf('const row = Array(900).fill(0);\nrow[1] = 1;')).toBeCloseTo(1);
});

function withNodes(text) {
  const recording = trace(text);
  shapeFinders.set(recording, findShapes);
  const study = studyOf(recording, [{ name: 'main.js', text }]);
  const sizeOf = (width, manner) => naturalSize(findShapes(recording), width, manner);
  return { recording, study, sizeOf };
}

it('tightens a tree of nodes before it cuts off the queue under it', () => {
  const text = `const node = (v, a = null, b = null) => ({ v, a, b });
const root = node(4, node(2, node(1, node(0)), node(3)), node(6, node(5), node(7)));
const queue = [root];
while (queue.length) {
  const { a, b } = queue.shift();
  for (const child of [a, b]) if (child) queue.push(child);
}`;
  const { recording, study, sizeOf } = withNodes(text);
  const [lowest] = roomWanted(study, sizeOf)
    .filter(({ width, isPart }) => width <= 349 && !isPart)
    .sort((a, b) => a.height - b.height);
  const { picture, sheet, plan } = shareRoom(study, { ...lowest, width: 349 }, sizeOf);
  expect(picture.height).toBeLessThan(sizeOf().height);
  expect(arrangeShapes(findShapes(recording), picture).fits[0].follows).toBe(false);
  expect(plan.pages).toMatchObject([{ units: null }]);
  expect(sheet.y + sheet.height).toBeLessThanOrEqual(lowest.height);
});

it('leaves a view that is too full once no step needs all of it', () => {
  const run = sheets(
    `const a = [1, 2], b = [3, 4], c = [5, 6];
let i = 0;
a[i] = b[i] + c[i];
for (let turn = 0; turn < 9; turn++) c[i] += turn;`,
    { width: 170, height: 150 },
  );
  const { rect } = run
    .all()
    .findLast(({ line }) => line?.includes('turn'))
    .named('c');
  expect(rect.y + rect.height).toBeLessThanOrEqual(run.room.height);
});

it('keeps a table in view except in a function that needs its room', () => {
  const run = sheets(
    `const table = Array.from({ length: 6 }, () => [0, 0]);
function total(word) {
  let sum = 0;
  for (let i = 0; i < word.length; i++) sum += word[i].length;
  return sum;
}
function store(word) {
  const unused = 0;
  const row = total(word);
  table[row][1] = 1;
}
store('ab');
store('abc');`,
    PHONE,
  );
  const isInView = (part, name) => {
    const { rect } = run
      .all()
      .findLast(({ line }) => line?.includes(part))
      .named(name);
    return rect.y + rect.height <= run.room.height;
  };
  expect([isInView('unused', 'table'), isInView('sum +=', 'word')]).toEqual([true, true]);
});

it('stands stacks of different heights on one floor', () => {
  const { named } = sheets(`const tall = [], low = [];
for (const disc of [5, 4, 3, 2, 1]) tall.push(disc);
low.push(tall.pop());
low.push(tall.pop());
tall.push(low.pop());`).last();
  const [tall, low] = ['tall', 'low'].map(named);
  expect([tall.block.form, low.block.form]).toEqual(['pile', 'pile']);
  expect(tall.rect.height).toBeGreaterThan(low.rect.height);
  expect(low.rect.y + low.rect.height).toBe(tall.rect.y + tall.rect.height);
});

it('has a form that keeps nodes whole, however tall the boxes that each step uses', () => {
  const fields = Array.from({ length: 12 }, (_, at) => `field${at}: 'some text ${at}'`).join(', ');
  const text = `const node = (v, a = null, b = null) => ({ v, a, b });
const root = node(4, node(2, node(1, node(0)), node(3)), node(6, node(5), node(7)));
const one = { ${fields} }, two = { ${fields} };
for (let turn = 0; turn < 30; turn++) one.field0 = two.field0 = turn;`;
  const { recording, study, sizeOf } = withNodes(text);
  const form = roomWanted(study, sizeOf).find(({ width, height }) => width < 350 && height < 400);
  const { picture } = shareRoom(study, form, sizeOf);
  expect(arrangeShapes(findShapes(recording), picture).fits[0].follows).toBe(false);
});

it.each([MERGE_SORT, QUICKSORT, RECORDS, MANY_ARRAYS])('lends only room that is empty', (text) => {
  const run = sheets(text, { width: 340, height: 420 });
  const steps = run.all().map((kept, step) => ({ kept, lending: run.at(step, true) }));
  const inUse = ({ scopes }) =>
    scopes
      .filter(({ isAway }) => !isAway)
      .flatMap(({ rect: { y }, chips, items }) =>
        [...chips, ...items].map(({ rect }) => ({ ...rect, y: y + rect.y })),
      );
  expect(steps.some(({ lending }) => lending.lent > 0)).toBe(true);
  for (const { kept, lending } of steps) {
    expect(kept.lent).toBe(0);
    expect(inUse(lending)).toEqual(inUse(kept));
    if (lending.lent === 0) continue;
    const end = run.room.height - lending.lent;
    const bottom = Math.max(0, ...inUse(lending).map(({ y, height }) => y + height));
    expect(bottom).toBeLessThanOrEqual(lending.fold ?? end);
    expect(lending.fold ?? 0).toBeLessThan(end);
  }
});

it('puts the two queues of a merge after the array that they came from', () => {
  const { named } = sheets(`const all = [1, 4, 2, 3], left = all.slice(0, 2), right = all.slice(2);
const out = [];
while (left.length && right.length) out.push(left[0] < right[0] ? left.shift() : right.shift());
0;`).last();
  const { x, y } = named('all').rect;
  for (const { rect } of ['left', 'right'].map(named)) expect(rect.x > x || rect.y > y).toBe(true);
});

it('writes the values of a record that is too long for a cell of a table', () => {
  const html = sheets(
    `class Pair { constructor(key, value) { this.key = key; this.value = value; } }
const buckets = [[], [], []];
for (const key of [12836, 15937, 16750]) buckets[key % 3].push(new Pair(key, 'a long name'));
0;`,
    PHONE,
  )
    .last()
    .html();
  for (const key of [12836, 15937, 16750]) expect(html).toContain(`{${key}, …}`);
});

it('lights the cell that was written, and not the arrows that lead to its row', () => {
  const html = sheets('const grid = Array(3).fill([0, 0]);\ngrid[2][1] = 7;\n0;').at(2).html();
  expect(html.match(/is-link/g)).toHaveLength(3);
  expect(html.match(/array-cell[^"]*is-current/g)).toHaveLength(1);
});

it('lends nothing of a sheet that runs on under the panel', () => {
  const { recording, study, sizeOf } = withNodes(`const node = (v, a, b) => ({ v, a, b });
const root = node(1, node(2, node(3, node(4)), node(5)), node(6));
let count = 0;
count++;`);
  const step = recording.length - 1;
  function sheetHeightIn(height) {
    const shares = shareRoom(study, { width: 349, height }, sizeOf);
    const sheet = { ...shares.sheet, height: 200 };
    const tall = { ...shares, sheet, plan: { ...shares.plan, room: sheet } };
    const drawn = h(Sheet, { study, shares: tall, step, moment: momentAt(recording, step) });
    const html = renderToString(
      h(LendingContext.Provider, { value: { height, lend() {} } }, drawn),
    );
    return 16 * Number(/height:([\d.]+)rem/.exec(html)[1]);
  }
  expect(sheetHeightIn(600)).toBeLessThan(100);
  expect(sheetHeightIn(180)).toBe(200);
});

it.each([
  [
    'ten long numbers',
    600,
    0.5,
    'const t = Array(10).fill(12345678);\nlet i = 1;\nt[i] = 1;\ni++;',
  ],
  [
    'a large table',
    430,
    0.75,
    'const t = Array.from({ length: 38 }, () => Array(38).fill(0));\nlet i = 1;\nt[i][i] = 1;\ni++;',
  ],
])('prefers a wide panel for %s by far', (_, narrow, share, text) => {
  const options = roomWanted(studyOf(trace(text), [{ name: 'main.js', text }]), () => null);
  const bestWithin = (most) =>
    Math.max(...options.filter(({ width }) => width <= most).map(({ merit }) => merit));
  expect(bestWithin(narrow) / bestWithin(760)).toBeLessThan(share);
});

it('puts no window on nodes to give the sheet under them a few more pixels', () => {
  const text = `const node = (v, a = null, b = null) => ({ v, a, b });
const root = node(4, node(2, node(1, node(0)), node(3)), node(6, node(5), node(7)));
const [one, two, three] = [1, 2, 3].map((n) => Array(9).fill(n));`;
  const { recording, study, sizeOf } = withNodes(text);
  const height = sizeOf(333, 'low').height + 80;
  const { picture } = shareRoom(study, { width: 349, height }, sizeOf);
  expect(arrangeShapes(findShapes(recording), picture).fits[0].follows).toBe(false);
});

const square = (name, size) =>
  `const ${name} = Array.from({ length: ${size} }, () => Array(${size}).fill(0));`;

it('puts names above small tables, where that lets two stand side by side on a phone', () => {
  const { named } = sheets(`${square('before', 4)}\n${square('afterwards', 4)}`, PHONE).last();
  expect(named('before').rect.y).toBe(named('afterwards').rect.y);
  expect(named('before').block.left).toBe(0);
});

it('stands rows one under another beside a table, with their cells in line', () => {
  const text = `const a = [1, 2, 3, 4, 5], bb = [1, 2, 3, 4, 5];\n${square('t', 7)}`;
  const { named } = sheets(text, { width: 500, height: 230 }).last();
  const [a, bb, t] = ['a', 'bb', 't'].map(named);
  expect(bb.rect.y).toBeGreaterThanOrEqual(a.rect.y + a.rect.height);
  expect(bb.rect.y + bb.rect.height).toBeLessThanOrEqual(t.rect.y + t.rect.height);
  expect(bb.rect.x + bb.rect.width).toBeLessThan(t.rect.x);
  expect(bb.rect.x + bb.block.left).toBe(a.rect.x + a.block.left);
});

it("keeps a search's two tables in view, and not its caller's plain variables", () => {
  const run = sheets(
    `${square('walls', 3)}
function walk(path, r, c) {
  if (r > 2 || walls[r][c]) return;
  path[r][c] = 1;
  walk(path, r + 1, (c + 1) % 3); // onwards
}
function solve(firstRowToTry, firstColumnToTry, lastRowToReach, lastColumnToReach) {
  ${square('path', 3)}
  walk(path, firstRowToTry, firstColumnToTry);
}
solve(0, 0, 2, 2);`,
    { width: 260, height: 380 },
  );
  const onwards = run.all().filter(({ line }) => line?.includes('// onwards'));
  expect(onwards).toHaveLength(3);
  for (const { scopes } of onwards)
    expect(scopes.flatMap(({ isAway, items }) => (isAway ? items : [])).length).toBe(0);
});

it('gives a table the room of the words that it has along its sides', () => {
  const run = sheets(
    `const a = 'abcdefghijklmno', b = 'onmlkjihgfedcba';
${square('t', 16)}
for (let i = 1; i < 3; i++) for (let j = 1; j < 3; j++) t[i][j] = +(a[i - 1] < b[j - 1]);`,
    { width: 600, height: 490 },
  );
  expect(run.last().named('t').block.down).toBe(16);
});
