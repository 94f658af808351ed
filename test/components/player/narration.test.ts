import { expect, it } from 'vitest';
import { stepReader } from '../../../src/components/player/read-step.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { trace } from '../../lib/trace/run-natively.ts';

function sentences(text) {
  const recording = trace(text);
  const read = stepReader(recording, [{ name: 'main.js', text }]);
  return Array.from({ length: recording.length }, (_, step) => read(step, step).sentence);
}

it('tells each step of a recursion', () => {
  const told = sentences(`function sum(n) {
  if (n === 0) return 0;
  return n + sum(n - 1);
}
const total = sum(1);`);
  expect(told).toEqual([
    'Next, line 5 runs `const total = sum(1)`.',
    'The program calls `sum(1)`, and its frame goes on the stack.',
    'Next, line 2 asks whether `n === 0`.',
    '`1 === 0` is `false`; next, line 3 runs `return n + sum(n - 1)`.',
    '`sum` calls `sum(0)` and waits: a new frame goes on the stack.',
    'Next, line 2 asks whether `n === 0`.',
    '`0 === 0` is `true`, so `sum(0)` returns `0`: its frame comes off, and the one below carries on from line 3.',
    '`1 + 0` is `1`, so `sum(1)` returns `1`.',
    'The program has finished.',
  ]);
});

it('names what changed as the program would', () => {
  const told = sentences(`const grid = [[0, 0]];
const seen = new Set();
grid[0][1] = 'x';
seen.add(4);
grid.pop();
;seen.size;`).join('\n');
  expect(told).toContain("`grid[0][1]` is now `'x'`");
  expect(told).toContain('`4` was added to `seen`');
  expect(told).toContain("`[0, 'x']` was taken from `grid`");
});

it('names a change to a list in a table in an object', () => {
  const told = sentences(`class Graph {
  edges = { 3: [], 'New York': [] };
  link(from, to) {
    this.edges[from].push(to);
    return to;
  }
}
const graph = new Graph();
graph.link(3, 4);
graph.link('New York', 5);`).join('\n');
  expect(told).toContain('`4` was added to `this.edges[3]`');
  expect(told).toContain("`5` was added to `this.edges['New York']`");
});

it.each([
  ['a.splice(1, 1)', '`1` was taken from `a`; next'],
  ['a.splice(1, 0, 9)', '`9` was added to `a`; next'],
  ['a.pop()', '`3` was taken from `a`; next'],
  ['a.push(4, 5)', '`4` was added to `a`, and `5` was added to `a`; next'],
  ['delete o.b', "`'b'` was taken from `o`; next"],
  ["o['007'].push(2)", "`2` was added to `o['007']`; next"],
  ["m.get('k').push(7)", "`7` was added to `m.get('k')`; next"],
])('tells what %s did', (code, told) => {
  const data = "const a = [8, 1, 2, 2, 3], o = { b: 6, '007': [] }, m = new Map([['k', []]]);";
  expect(sentences(`${data}\n${code};\na.length;`)[2]).toContain(told);
});

it('puts no full stop after code that is cut off', () => {
  const [cut, whole] = sentences(`const words = '${'long '.repeat(20)}';\nwords.length;`);
  expect([cut.slice(-2), whole.slice(-2)]).toEqual(['…`', '`.']);
});

it('points out a read past the end', () => {
  expect(sentences('const a = [4, 5];\nconst b = a[2];')).toContain(
    '`a[2]` was read, but there is no such cell: the indices run from 0 to 1.',
  );
});

it('stays short when a step changes a great deal', () => {
  const told = sentences('const a = Array(5000).fill(0);\na.fill(1);\na.length;');
  expect(told[2]).toContain('4,998 more values changed');
  expect(Math.max(...told.map(({ length }) => length))).toBeLessThan(140);
});

it.each([
  ['javascript', 'main.js', 'async function f() {\n  await null;\n  return 1;\n}\nf();', 2],
  [
    'python',
    'main.py',
    'import asyncio\nasync def f():\n  await asyncio.sleep(1)\n  return 1\nasyncio.run(f())',
    3,
  ],
])('in %s, an await pauses its call and does not end it', async (language, name, text, line) => {
  const files = [{ name, text }];
  const recording = await runCode({ language, files, entry: { file: name } });
  const read = stepReader(recording, files);
  const told = Array.from({ length: recording.length }, (_, step) => step)
    .filter((step) => ['call', 'return'].includes(recording.kindAt(step)))
    .map((step) => read(step, step).sentence);
  expect(told).toEqual([
    'The program calls `f()`, and its frame goes on the stack.',
    `\`f()\` pauses at line ${line}. Its frame is put aside, to go on later.`,
    '`f()` goes on from where it paused, and its frame goes back on the stack.',
    '`f()` returns `1`.',
  ]);
});

it('names a change by the name that its line used, however far along an array', () => {
  const told = sentences(`const first = { to: null }, same = first;
const grid = Array.from({ length: 90 }, () => [0]);
function one() { return 1; }
same.to = { to: null };
const second = first.to;
same.to.to = one();
grid[80][0] = 7;
0;`).join('\n');
  expect(told).toContain('`same.to` is now');
  expect(told).toContain('`same.to.to` is now `1`');
  expect(told).toContain('`grid[80][0]` is now `7`');
});

it('names the left of two aliases, a cell that was empty, and what a last line changed', () => {
  const told = sentences(`const old = [1, 2], now = old, holes = new Array(3);
function bump(cells) {
  cells[0] += 1;
}
now[1] = old[0] + 4;
holes[1] = 6;
bump(old);`).join('\n');
  expect(told).toContain('`now[1]` is now `5`');
  expect(told).toContain('`holes[1]` is now `6`');
  expect(told).toMatch(/`cells\[0\]` is now `2`; then `bump\(.*\)` reaches its end/);
});

it("tells a last line's test before its change, and a constructor's last change", () => {
  const told = sentences(`const a = [3, 1], b = a;
function maybe(n) {
  if (n > 3) b[1] = n;
}
class Log {
  constructor() {
    this.lines = 0;
  }
}
maybe(5);
const first = b.shift();
new Log();`).join('\n');
  expect(told).toContain(
    '`5 > 3` is `true`, and `b[1]` is now `5`; then `maybe(5)` reaches its end',
  );
  expect(told).toContain('`3` was taken from `b`');
  expect(told).toContain('`this.lines` is now `0`; then `Log()` is finished');
});

it('tells what the last line of a function printed', async () => {
  const files = [
    { name: 'main.js', text: "function greet() {\n  console.log('hi');\n}\ngreet();" },
  ];
  const recording = await runCode({ language: 'javascript', files, entry: { file: 'main.js' } });
  const step = recording.call(0).endStep;
  expect(stepReader(recording, files)(step, step).sentence).toMatch(
    /printed “hi”; then `greet\(\)` reaches its end/,
  );
});

it('tells what a function changed on the line that gives its result', () => {
  const told = sentences('const out = [];\n[7].forEach((each) => out.push(each));').join('\n');
  expect(told).toMatch(/`7` was added to `out`; then .* returns `1`/);
});

it('quotes the whole of a long line where the sentence has room', () => {
  const line = 'table[1] = Math.max(table[0] + table.length, table[0] * 2)';
  expect(sentences(`const table = [1];\n${line};`).join()).toContain(`\`${line}\``);
});

it("tells a change to a class's own variable", () => {
  const told = sentences(`class Dog { static count = 0; static #names = [];
  static add(name) {
    Dog.count++;
    Dog.#names.push(name);
  }
}
Dog.add('Rex');`).join('\n');
  expect(told).toContain('`Dog.count` is now `1`');
  expect(told).toContain("`'Rex'` was added to `Dog.#names`");
});

it('tells an array whole when one line changes it in several ways', () => {
  const told = sentences('const a = [3, 1, 2];\na.sort();\n[a[0], a[1]] = [a[1], a[0]];\n0;');
  expect(told[2]).toContain('`a` is now `[1, 2, 3]`');
  expect(told[3]).toContain('`a[0]` is now `2`, and `a[1]` is now `1`');
});

it('tells both of two equal changes', () => {
  expect(sentences('const a = [];\na.push(0, 0);\n0;')[2].match(/was added/g)).toHaveLength(2);
});

it('does not tell that a variable was given the object that it had', () => {
  expect(sentences('let a = [];\na = (a.push(1), a);\n0;')[2]).toMatch(
    /^`1` was added to `a`; next/,
  );
});
