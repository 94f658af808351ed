import { expect, it } from 'vitest';
import { shapeFinders } from '../../../../src/components/views/moment.ts';
import { findShapes } from '../../../../src/lib/shapes/find-shapes.ts';
import { labelAt } from '../../../../src/lib/shapes/structure.ts';
import { trace } from '../../../lib/trace/run-natively.ts';
import { sheets, sheetsOf } from './sheets.ts';

const searching = (declared, join, more) => `const graph = [[1, 2], [0, 3, 4], [0], [1], [1]];
const far = [0, -1, -1, -1, -1];
${declared}
for (let head = 0; ${more}; head++) {
  const u = line[head];
  for (const v of graph[u]) {
    if (far[v] >= 0) continue;
    far[v] = far[u] + 1;
    ${join}
  }
  graph.length; // done
}`;
const GROWING = searching('const line = [0];', 'line.push(v);', 'head < line.length');
const FIXED = searching(
  'const line = Array(5).fill(0);\nlet tail = 0;\nline[tail++] = 0;',
  'line[tail++] = v;',
  'head < tail',
);

function withGraph(text, room) {
  const recording = trace(text);
  shapeFinders.set(recording, findShapes);
  return sheetsOf(recording, 'main.js', text, room);
}
const stepsAt = (run, mark) =>
  run.all().flatMap(({ line }, step) => (line?.includes(mark) ? step : []));

it.each([GROWING, FIXED])('shades what waits in a queue that an index moves along: %#', (text) => {
  const run = withGraph(text, { width: 600, height: 600 });
  const steps = stepsAt(run, '// done');
  const ranges = steps.map((step) => run.at(step).aimsOf('line').range.join(' to '));
  expect(ranges).toEqual(['0 to 2', '1 to 4', '2 to 4', '3 to 4', '4 to 4']);

  const { structures, notes } = findShapes(run.recording);
  const ringed = steps.map((step) => {
    const { marks, columns } = notes[0].at(step, run.recording.at(step));
    expect(columns.map(({ name }) => name)).toEqual(['far']);
    const ring = marks.find(({ style }) => style === 'ring');
    return structures[0].nodes.flatMap((node) => (ring.has(node) ? labelAt(node, step).text : []));
  });
  expect(ringed.map((each) => each.join(''))).toEqual(['012', '1234', '234', '34', '4']);
});

it('keeps the queue in view, and not a table that the nodes show too', () => {
  const run = withGraph(GROWING, { width: 340, height: 110 });
  for (const step of stepsAt(run, 'far[v]')) {
    const away = run.at(step).scopes.flatMap(({ isAway, items }) => (isAway ? items : []));
    expect(away.map(({ item }) => item.names[0])).toEqual(['far']);
  }
});

it("does not write a graph's lists of neighbours among the variables", () => {
  const { scopes } = withGraph(GROWING, { width: 600, height: 600 }).last();
  expect(scopes.flatMap(({ chips }) => chips.map(({ name }) => name))).toEqual([]);
});

it.each([
  'const t = [0, 1];\nfor (let i = 2; i < 9; i++) t[i] = t[i - 2] + t[i - 1];',
  'const t = [];\nfor (let i = 0; i < 5; i++) t.push(i);\nfor (let i = 0; i < 5; i++) t[i];',
  'const t = [1, 2, 3];\nfor (let i = 0; i < 3; i++) t[i] *= 2;',
  'const t = [1, 0, 2, 0, 0, 3, 4];\nlet k = 0;\nfor (let i = 0; i < 7; i++) if (t[i]) t[k++] = t[i];',
  'const t = [2, 1, 4, 3, 3, 6, 8];\nlet k = 0;\nfor (let i = 0; i < 7; i++) if (t[i] % 2 < 1) t[k++] = t[i] / 2;',
  'const t = [0];\nfor (let i = 1; i < 8; i++) t[i] = t[i >> 1] + (i & 1);',
  'let i = 0;\nconst t = [1];\nwhile (i < 6) t.push(t[i++] * 2);',
  'let p = 0, q = 0;\nconst t = [1];\nwhile (t.length < 12) {\nconst x = Math.min(2 * t[p], 3 * t[q]);\nt.push(x);\nif (x === 2 * t[p]) p++;\nif (x === 3 * t[q]) q++;\n}',
  `const t = Array(4).fill(-1), line = [0], graph = [[1, 2], [0, 3], [0], [1]];
t[0] = 0;
let u;
while ((u = line.shift()) >= 0) for (const v of graph[u]) if (t[u] >= 0 && t[v] < 0) t[v] = line.push(v);`,
  'const t = [];\nfor (let i = 0; i < 4; i++) t[i] = i, t[i];\nt[0] = 5;\nt[1] = 6;',
  'const t = [1, 1];\nfor (let i = 2; i < 9; i++) t[i] = t[i - 2] * i;',
  'const t = [5];\nlet i = 0;\nfor (const x of [7, 9, 3, 8]) if (x > t[i]) t.push(x);',
])('takes no other array that is filled and read in order for a queue: %s', (text) => {
  const aims = sheets(text)
    .all()
    .flatMap((at) => at.aimsOf('t') ?? []);
  expect(aims.length).toBeGreaterThan(0);
  expect(aims.filter(({ isQueue }) => isQueue)).toEqual([]);
});

it('counts a cell that was only looked at as still waiting', () => {
  const run = sheets(`const line = [];
let head = 0;
for (const time of [1, 2, 3, 10, 11, 20]) {
  line.push(time);
  while (line[head] < time - 5) head++;
  time + 0; // done
}
0;`);
  const ranges = stepsAt(run, '// done').map((step) => run.at(step).aimsOf('line').range.join());
  expect(ranges).toEqual(['0,0', '0,1', '0,2', '3,3', '3,4', '5,5']);
});

it('writes a list of neighbours as a variable until its graph has a vertex', () => {
  const text = GROWING.replace(/const graph = (.*);/, 'const graph = [];\ngraph.push(...$1);');
  const { scopes } = withGraph(text, { width: 600, height: 600 }).at(1);
  expect(scopes[0].chips).toMatchObject([{ name: 'graph', text: '[]' }]);
});

const RINGS = {
  'a count': `front = 0;
  count = 0;
  put(x) { this.line[(this.front + this.count++) % 4] = x; }
  take() {
    const x = this.line[this.front];
    this.line[this.front] = null;
    this.front = (this.front + 1) % 4;
    this.count--;
  }
  show() { for (let i = 0; i < this.count; i++) this.line[(this.front + i) % 4]; }`,
  'a front of -1 when it is empty': `front = -1;
  rear = -1;
  put(x) {
    this.rear = (this.rear + 1) % 4;
    this.line[this.rear] = x;
    if (this.front < 0) this.front = 0;
  }
  take() {
    const x = this.line[this.front];
    if (this.front === this.rear) this.front = this.rear = -1;
    else this.front = (this.front + 1) % 4;
  }
  show() {
    for (let i = this.front; i !== this.rear; i = (i + 1) % 4) this.line[i];
    this.line[this.rear];
  }`,
  'a front before its first item': `front = -1;
  rear = -1;
  put(x) { this.line[++this.rear % 4] = x; }
  take() { this.line[++this.front % 4]; }
  show() { for (let i = this.front + 1; i <= this.rear; i++) this.line[i % 4]; }`,
};

it.each(Object.keys(RINGS))('shades a ring round its end, though it is printed, with %s', (way) => {
  const run = sheets(`class Ring {
  line = Array(4).fill(null);
  ${RINGS[way]}
}
const ring = new Ring();
for (const move of '+++--++-+-+') {
  if (move === '+') ring.put(7);
  else ring.take();
  ring.show();
  move.trim(); // done
}
0;`);
  const pictures = stepsAt(run, '// done').map((step) => run.at(step).html());
  const shaded = pictures.map((html) =>
    [...html.matchAll(/is-(in|out-of)-range/g)].map(([, is]) => +(is === 'in')).join(''),
  );
  expect(shaded.join(' ')).toBe('1000 1100 1110 0110 0010 0011 1011 1001 1101 1100 1110');
  expect(pictures[6]).toContain('Cells 2 to 3, and then 0 to 0,');
});

it('shades a ring to which each item goes back for another turn', () => {
  const run = sheets(`const line = Array(5).fill(0), left = [3, 1, 4, 2];
let head = 0, tail = 0;
for (let job = 0; job < 4; job++) line[tail++] = job;
while (head < tail) {
  const job = line[head++ % 5];
  if (--left[job] > 0) line[tail++ % 5] = job;
}`);
  expect(run.last().aimsOf('line').isQueue).toBe(true);
});
