import fc from 'fast-check';
import { expect, it } from 'vitest';
import { callTree } from '../../../src/components/views/tree/call-tree.ts';
import { anchorOf, foldTree } from '../../../src/components/views/tree/fold-tree.ts';
import { layoutTree } from '../../../src/components/views/tree/layout-tree.ts';
import { buildTree, NO_NODE } from '../../../src/components/views/tree/tree.ts';
import { trace as tracePython } from '../../lib/python/run-python.ts';
import { trace } from '../../lib/trace/run-natively.ts';

const plainTree = (parents) =>
  buildTree(
    'search',
    parents,
    (id) => ({
      label: 'x'.repeat(1 + (id % 7)),
      title: '',
      startStep: id,
      endStep: null,
      result: '',
    }),
    (step) => step,
  );
const drawn = (tree, current) => layoutTree(tree, foldTree(tree, anchorOf(tree, current)));
const nodesOf = (tree) => Array.from({ length: tree.size }, (_, id) => tree.node(id));

it('labels calls with any value, and shows what they returned', () => {
  const nodes = nodesOf(callTree(trace("const f = (a, s) => s + a[0];\nf([1, 2], 'x');")));
  expect(nodes).toMatchObject([{ label: "f([1,2],'x')", result: "'x1'" }]);
});

it('draws a recursion from array to array as its arrays alone', () => {
  const text = `const flip = (a) => (a.length < 8 ? a : [...flip(a.slice(4)), ...flip(a.slice(0, 4))]);
    flip([1, 2, 3, 4, 5, 6, 7, 8]);`;
  expect(nodesOf(callTree(trace(text)))).toMatchObject([
    { label: '[1,2,3,4,5,6,7,8]', result: '[5,6,7,8,1,2,3,4]' },
    { label: '[5,6,7,8]' },
    { label: '[1,2,3,4]' },
  ]);
});

it('marks the calls that a memo would save', () => {
  const fib = 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nfib(5);';
  const firsts = nodesOf(callTree(trace(fib))).filter(({ mark }) => mark !== 'repeat');
  expect(firsts.map(({ label }) => label)).toEqual([5, 4, 3, 2, 1, 0].map((n) => `fib(${n})`));
});

it('does not call a wrapped function a repeat of its wrapper', () => {
  const source = 'const twice = [(n) => [(m) => 2 * m][0](n)][0]; twice(1);';
  expect(nodesOf(callTree(trace(source))).map(({ mark }) => mark)).toEqual([undefined, undefined]);
});

it('does not call it a repeat once an argument has changed', () => {
  const text = 'const f = (a) => a.length > 0;\nconst a = [1];\nf(a);\na.push(2);\nf(a);\nf(a);';
  const marks = nodesOf(callTree(trace(text))).map(({ mark }) => mark);
  expect(marks).toEqual([undefined, undefined, 'repeat']);
});

it('does not call it a repeat once a cell of a table has changed', () => {
  const text = 'const f = (t) => t.length;\nconst t = [[0]];\nf(t);\nt[0][0] = 1;\nf(t);\nf(t);';
  const marks = nodesOf(callTree(trace(text))).map(({ mark }) => mark);
  expect(marks).toEqual([undefined, undefined, 'repeat']);
});

it('draws the current node, inside the picture, with no two nodes touching', () => {
  const shapes = fc.array(fc.nat(12), { minLength: 1, maxLength: 300, size: 'max' });
  const property = fc.property(shapes, fc.nat(), (backs, pick) => {
    const tree = plainTree(backs.map((back, id) => Math.max(NO_NODE, id - 1 - back)));
    const current = pick % tree.size;
    const { nodes, width } = drawn(tree, current);
    expect(nodes.some(({ branch }) => branch.id === current && !branch.standsFor)).toBe(true);
    const rightEdges = [];
    for (const { x, level, width: own } of nodes) {
      expect(x - own / 2).toBeGreaterThan(rightEdges[level] ?? 0);
      rightEdges[level] = x + own / 2;
    }
    expect(Math.max(...rightEdges)).toBeLessThan(width);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

it.each([
  ['bushy', (id) => (id - 1) >> 1],
  ['deep', (id) => id - 1],
  ['wide', (id) => (id ? 0 : NO_NODE)],
])('folds a %s tree of 250,000 nodes to a few dozen', (_, parentOf) => {
  const tree = plainTree(Int32Array.from({ length: 250_000 }, (_, id) => parentOf(id)));
  for (const current of [NO_NODE, 0, 77, 123_456, 249_999]) {
    expect(drawn(tree, current).nodes.length).toBeLessThan(50);
  }
});

it('does not call it a repeat once a global board that it reads has changed', () => {
  const text = `const board = [[0, 0]];
const isSafe = (x) => board[0][x] < 2;
isSafe(0);
board[0][0] = 1;
isSafe(0);
isSafe(0);`;
  const marks = nodesOf(callTree(trace(text))).map(({ mark }) => mark);
  expect(marks).toEqual([undefined, undefined, 'repeat']);
});

it('still sees what a function reads after hundreds of repeats of one call', () => {
  const text = `const board = [0];
const look = (x) => x > 0 && board[0] < 2;
for (let i = 0; i < 400; i++) look(0);
look(1);
board[0] = 1;
look(1);`;
  const tree = callTree(trace(text));
  expect([399, 401].map((id) => tree.node(id).mark)).toEqual(['repeat', undefined]);
});

it('does not call a getter a repeat', async () => {
  const recording = await tracePython(`class Box:
    def size(self):
        return 1
    def plus(self, more):
        return 1 + more
box = Box()
box.size(), box.size(), box.plus(1), box.plus(1)`);
  const marks = nodesOf(callTree(recording)).map(({ mark }) => mark);
  expect(marks).toEqual([undefined, undefined, undefined, 'repeat']);
}, 60_000);
