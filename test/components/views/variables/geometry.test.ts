import { describe, expect, it } from 'vitest';
import { placeLabels } from '../../../../src/components/views/variables/labels.ts';
import { routeLinks } from '../../../../src/components/views/variables/route.ts';
import { MANY_ARRAYS, MERGE_SORT, QUICKSORT, RECORDS, SEARCH, table } from './programs.ts';
import { LAPTOP, PHONE, sheets } from './sheets.ts';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const PROGRAMS = { SEARCH, QUICKSORT, MERGE_SORT, RECORDS, MANY_ARRAYS, TABLE: table(6) };

describe.each([LAPTOP, PHONE])('in $width by $height', (room) => {
  it.each(Object.keys(PROGRAMS))('nothing in %s overlaps or is cut off at the side', (name) => {
    const run = sheets(PROGRAMS[name], room);
    for (const { boxes } of run.all()) {
      const clashes = boxes.filter((a, at) => boxes.slice(0, at).some((b) => overlap(a, b)));
      expect(clashes).toEqual([]);
      expect(boxes.filter(({ x, width }) => x < 0 || x + width > run.room.width)).toEqual([]);
    }
  });

  it('no arrow passes through a box', () => {
    const steps = sheets(RECORDS, room).all();
    // Where an arrow would run out of view, its entry names what it leads to.
    const named =
      steps
        .at(-1)
        .html()
        .match(/is-elsewhere/g) ?? [];
    expect([steps.at(-1).links.length, named.length]).toEqual(room === PHONE ? [7, 2] : [9, 0]);
    for (const { links, boxes } of steps) {
      for (const points of routeLinks(links, boxes)) {
        // The first stretch leaves the box in which its dot is.
        const stretches = points.slice(2).map(([x, y], at) => {
          const [fromX, fromY] = points[at + 1];
          return {
            x: Math.min(x, fromX),
            y: Math.min(y, fromY),
            width: Math.abs(x - fromX),
            height: Math.abs(y - fromY),
          };
        });
        expect(stretches.filter((stretch) => boxes.some((box) => overlap(stretch, box)))).toEqual(
          [],
        );
      }
    }
  });

  it('the array that a line uses is in view, however many there are', () => {
    const run = sheets(MANY_ARRAYS, room);
    const using = run
      .all()
      .slice(0, -1)
      .filter(({ line }) => line.includes('+= 1'));
    expect(using).toHaveLength(28);
    for (const { line, named } of using) {
      const { rect } = named(/list\d+/.exec(line)[0]);
      expect(rect.y + rect.height).toBeLessThanOrEqual(run.room.height);
    }
    expect(run.last().items).toHaveLength(14);
  });
});

it.each(['QUICKSORT', 'MERGE_SORT', 'TABLE'])('each array of %s keeps its place', (name) => {
  const places = new Map();
  for (const { items } of sheets(PROGRAMS[name]).all()) {
    for (const { item, rect, scope } of items) {
      // Where each level of a recursion has a place, a helper's is under the level that called it.
      const key = `${item.slot} ${scope.level}`;
      expect(rect).toEqual(places.get(key) ?? rect);
      places.set(key, rect);
    }
  }
  expect(places.size).toBeGreaterThan(0);
});

it('draws a window of a large table, with the cell just written in it', () => {
  const run = sheets(table(200));
  for (const step of [9_000, 40_001, 70_000].flatMap((step) => [step, step + 1])) {
    const at = run.at(step);
    const html = at.html();
    expect(html.match(/class="array-cell/g).length).toBeLessThan(400);
    expect(html.includes('is-touched is-current')).toBe(run.recording.at(step).reads.length > 0);
  }
});

it("puts pointers' names that would touch on different lines", () => {
  const pointers = ['start', 'middle', 'end', 'far'].map((name, at) => ({
    name,
    index: [0, 1, 2, 9][at],
  }));
  const labels = placeLabels(pointers, (index) => 20 + index * 26, 300);
  expect(labels.map(({ lane }) => lane)).toEqual([0, 1, 0, 0]);
});

it('writes flags as letters, so that a row of them is whole on a phone', () => {
  const at = sheets('const seen = Array(9).fill(false);\nseen[3] = true;', PHONE).last();
  expect(at.named('seen').block.across).toBe(9);
  expect(
    at
      .html()
      .match(/>[TF]</g)
      .join('')
      .replace(/[<>]/g, ''),
  ).toBe('FFFTFFFFF');
});

it('keeps a narrow table whole, however many names point at its rows', () => {
  const run = sheets(
    `const table = [[0, 1], [2, 3]];
for (let vertex = 0; vertex < 2; vertex++)
  for (let neighbour = 0; neighbour < 2; neighbour++)
    for (let candidate = 0; candidate < 2; candidate++)
      table[vertex][0] = table[neighbour][1] + table[candidate][1];`,
    PHONE,
  );
  expect(run.last().named('table').block).toMatchObject({ form: 'grid', across: 2 });
});

it("puts a frame's arrays in the order of its variables", () => {
  const run = sheets(
    `function halve(all) {
  const half = all.slice(1);
  if (half.length > 0) halve(half);
}
const given = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
halve(given);`,
    PHONE,
  );
  const { named, items } = run.all().find(({ items }) => items.length === 3);
  const all = items.find(({ item }) => item.path === 'all');
  expect(all.rect.y).toBeLessThan(named('half').rect.y);
});

it('keeps a small box in view beside a stack of boxes that is too tall for the panel', () => {
  const run = sheets(`const stack = [];
for (let n = 0; n < 9; n++) stack.push({ cells: [n, n, n], blank: n, next: 0 });
while (stack.length > 0) {
  const top = { ...stack[stack.length - 1] };
  stack.pop();
}`);
  const popping = run.all().filter(({ line }) => line.includes('pop'));
  expect(popping.length).toBeGreaterThanOrEqual(9);
  for (const { named, html } of popping.slice(0, 9)) {
    const { rect } = named('top');
    expect(rect.y + rect.height).toBeLessThanOrEqual(run.room.height);
    expect(html()).not.toContain('is-end');
  }
});

it('writes collected answers along lines, and a copied path without arrows', () => {
  const { named, links } = sheets(`const answers = [];
for (let n = 0; n < 8; n++) answers.push([n, n, n]);
const path = [[0, 0], [0, 1], [1, 1], [1, 2]];
const best = path.slice();
path.length = 1;`).last();
  expect(named('answers').block).toMatchObject({ form: 'wrap', across: 8, down: 2 });
  expect(named('best').block.form).toBe('wrap');
  expect(links).toEqual([]);
});

it('keeps a table narrow whose cells are still null', () => {
  const at = sheets(
    'const t = Array.from({ length: 3 }, () => Array(9).fill(null));\nt[1][1] = 7;',
    PHONE,
  ).last();
  expect(at.named('t').block).toMatchObject({ form: 'grid', across: 9 });
  expect(at.html().match(/>·</g)).toHaveLength(26);
});

it('narrows the cells of a dozen digits, so that they are whole on a phone', () => {
  const run = sheets('const t = Array(12).fill(1);\nfor (let i = 0; i < 2; i++) t[i]++;', PHONE);
  expect(run.last().named('t').block).toMatchObject({ across: 12, cellWidth: 22 });
});
