import { expect, it } from 'vitest';
import { momentAt, shapeFinders } from '../../../src/components/views/moment.ts';
import { recordingFrom } from '../../../src/lib/notebook/cell-recording.ts';
import { findShapes } from '../../../src/lib/shapes/find-shapes.ts';
import { labelAt } from '../../../src/lib/shapes/structure.ts';
import { trace as tracePython } from '../python/run-python.ts';
import { trace, variable } from '../trace/run-natively.ts';
import { grown, REVERSAL } from './programs.ts';

const found = (recording) =>
  findShapes(recording).structures.map(({ kind, nodes }) => `${kind} of ${nodes.length}`);

const WALK = `
const seen = [];
function walk(u) { seen[u] = true; for (const v of adj[u]) if (!seen[v]) walk(v); }
walk(0);`;

it.each([
  ['list of 3', 'const a = { x: 1, left: { x: 2, left: { x: 3, left: null } } };'],
  ['list of 2', 'const a = { x: 1, to: null }, b = { x: 2, to: a };\na.to = b;'],
  ['tree of 3', 'const a = { x: 1, next: { x: 2 }, prev: { x: 3 } };'],
  [
    'list of 3',
    `const [a, b, c] = [1, 2, 3].map((x) => ({ x, to: null, any: null }));
    a.to = b; b.to = c; a.any = c; c.any = b; b.any = b;`,
  ],
  [
    'graph of 4',
    `const adj = [[1, 2], [0, 3], [0, 3], [1, 2]], seen = [0, 0, 0, 0];
  for (let u = 0; u < 4; u++) for (let i = 0; i < 2; i++) seen[adj[u][i]];`,
  ],
  ['tree of 4', grown([1, 2, 3, 4])],
  ['tree of 4', "const a = { n: 'a', all: [{ n: 'b', all: [{ n: 'c' }] }, { n: 'd', all: [] }] };"],
  ['tree of 5', "const a = ['+', 1, ['*', 2, 3]];"],
  ['tree of 5', 'const a = { c: { a: { t: { end: true }, r: { end: true } } } };'],
  ['graph of 3', "const g = { a: ['b', 'c'], b: ['c'], c: [] };"],
  ['graph of 3', "const g = new Map([['a', [['b', 4]]], ['b', [['c', 1], ['a', 2]]], ['c', []]]);"],
  ['graph of 4', `const adj = [[1, 2], [3], [3], [0]];${WALK}`],
  [
    'graph of 3',
    "const [a, b, c] = ['a', 'b', 'c'].map((n) => ({ n, to: [] }));\na.to.push(b, c);\nb.to.push(c);",
  ],
  [
    'graph of 3',
    `class V { constructor(n) { this.n = n; } }
    class E { constructor(a, b) { this.a = a; this.b = b; } }
    const [a, b, c] = [1, 2, 3].map((n) => new V(n));
    const edges = [new E(a, b), new E(b, c), new E(c, a)];`,
  ],
])('finds a %s, whatever its fields are called: %s', (expected, text) => {
  expect(found(trace(text))).toEqual([expected]);
});

it.each([
  "const groups = { a: ['apple', 'avocado'], b: ['banana'] };",
  'const marks = { ann: { maths: 1, art: 2 }, bob: { maths: 3, art: 4 } };',
  "const pets = [{ name: 'a', pet: { name: 'b' } }, { name: 'c', pet: { name: 'd' } }];",
  'const nested = [1, [2, 3], [4, [5, 6]]], queue = [[0, [1, 2]], [3, [4, 5]]];',
  'const pairs = [[0, 1], [1, 2], [2, 0]];\nfor (let i = 0; i < 3; i++) pairs[i][0];',
  `const m = [[1, 2, 0], [2, 0, 1], [0, 1, 2]];
  for (let i = 0; i < 3; i++) for (let j = 0; j < 3; j++) m[i][j];`,
  `const adj = [[0, 1, 1], [1, 0, 0], [1, 0, 0]];${WALK}`,
])('finds nothing in %s', (text) => {
  expect(found(trace(text))).toEqual([]);
});

it('finds the same in Python, and takes the way from the head as forward', async () => {
  const recording = await tracePython(`
class Node:
    def __init__(self, v):
        self.a, self.b, self.v = None, None, v
class Chain:
    def __init__(self):
        self.x = self.y = Node(0)
    def push(self, v):
        new = Node(v)
        self.x.a = new
        new.b = self.x
        self.x = new
chain = Chain()
for v in (1, 2, 3):
    chain.push(v)
tree = (2, (1, None, None), (3, None, None))
roads = {'a': {'b': 1}, 'b': {'a': 1, 'c': 5}, 'c': {'b': 5}}
`);
  expect(found(recording)).toEqual(['list of 4', 'tree of 3', 'graph of 3']);
  const [list, , graph] = findShapes(recording).structures;
  expect([list.fields, list.back, graph.isUndirected]).toEqual([['b'], 'a', true]);
});

it('names nodes inside other values, and tells apart two with one value', () => {
  const recording = trace('const a = { v: 4, to: { v: 4, to: null } };\nconst both = [a.to, a];');
  const last = recording.length - 1;
  const { value } = variable(recording.at(last), 'both');
  expect(momentAt(recording, last).show(value)).toMatch(/^\[\{v: 4/);
  shapeFinders.set(recording, findShapes);
  expect(momentAt(recording, last).show(value)).toBe('[‹4′›, ‹4›]');
});

it('keeps a node that only a waiting line holds', () => {
  const recording = trace(`
const make = (v) => ({ v, to: null });
const join = (a, b) => { a.to = b; };
join(make(1), make(2));
0;`);
  const [{ nodes }] = findShapes(recording).structures;
  const { endStep } = recording.call(2);
  expect(nodes.map(({ end }) => end)).toEqual([endStep + 1, endStep + 1]);
});

it.each([
  [false, 'const first = () => list.v;\nreturn first();', 'make();'],
  [true, 'const first = () => list.v;\nfirst();\nreturn first;', 'make()();'],
  [true, 'return () => list.v;', 'const kept = make();'],
])('keeps what a closure holds only if that may outlive its call: %s', (isKept, body, use) => {
  const recording = trace(`
function make() {
  const list = { v: 1, to: { v: 2, to: null } };
  ${body}
}
${use}
0;`);
  const [{ nodes }] = findShapes(recording).structures;
  expect(nodes.map(({ end }) => end === Infinity)).toEqual([isKept, isKept]);
});

it('tags the variables that hold vertices, and not a count that happens to be one', () => {
  const recording = trace(
    `const adj = [[1, 2], [3], [3], [0]];\nlet count = 0;${WALK}\ncount++;\n0;`,
  );
  const shapes = findShapes(recording);
  const names = Array.from({ length: recording.length }, (_, step) =>
    shapes.pointersAt(step)[0].tags.map(({ name }) => name),
  );
  expect(new Set(names.flat())).toEqual(new Set(['u', 'v']));
});

it('has the frames of a search on the path from the root', () => {
  const recording = trace(grown([50, 30, 70, 40, 35]));
  const step = recording.call(recording.callCount - 3).startStep;
  const { path } = findShapes(recording).pointersAt(step)[0];
  expect(path.map((node) => labelAt(node, step).text)).toEqual(['40', '30', '50']);
});

it('is at the node that was last linked, and not at one that was made before that', () => {
  const recording = trace(`
const make = (v) => ({ v, to: null });
const a = make(1), b = make(2), c = make(3);
a.to = b;
b.to = c;
0;`);
  const shapes = findShapes(recording);
  const at = ({ start }) => labelAt(shapes.pointersAt(start)[0].path[0], start).text;
  expect(shapes.structures[0].links.map(at)).toEqual(['1', '2']);
});

it('tags a list for the running call and its nearest caller, however deep the recursion', () => {
  const recording = trace(`${REVERSAL(6)}
const size = (at) => (at ? 1 + size(at.on) : 0);
size(head);`);
  const step = recording.call(recording.callCount - 2).startStep;
  const { tags, path } = findShapes(recording).pointersAt(step)[0];
  expect(tags.map(({ name, level }) => `${name} ${level}`)).toEqual(['at 0', 'at 1', 'head 6']);
  expect(path).toHaveLength(6);
});

it('tags the vertices of each graph that one function is given', () => {
  const recording = trace(`
function search(adj) {${WALK}}
search([[1, 2], [3], [3], [0]]);
search([[6], [0], [1, 0], [2], [3], [4], [5]]);`);
  const shapes = findShapes(recording);
  const namesIn = (at) =>
    Array.from({ length: recording.length }, (_, step) =>
      shapes.pointersAt(step)[at].tags.map(({ name }) => name),
    ).flat();
  expect([0, 1].map((at) => new Set(namesIn(at)))).toEqual([0, 1].map(() => new Set(['u', 'v'])));
});

it.each([
  [['dummy', '1', 'null'], 'const a = { v: null, to: { v: 1, to: { v: null, to: null } } };'],
  [['2', '1', '{}', '{}', '{}'], 'const a = { v: 2, lo: { v: 1, lo: {}, hi: {} }, hi: {} };'],
])('reads %j in %s', (expected, text) => {
  const recording = trace(text);
  const [{ nodes }] = findShapes(recording).structures;
  const texts = nodes.map((node) => labelAt(node, recording.length - 1).text);
  expect(texts.toSorted()).toEqual(expected.toSorted());
});

it("goes on, in a notebook's cell, with what the cells above built", () => {
  const whole = trace('const a = { v: 1, to: { v: 2, to: null } };\na.v = 7;\na.v = 8;');
  const cell = recordingFrom(whole, 2, (position) => position, whole.outcome);
  const { value } = variable(cell.at(0), 'a');
  expect([0, 1].map((step) => findShapes(cell).nameOf(value, step))).toEqual(['‹7›', '‹8›']);
});

it('leaves the rest of a huge run to boxes and arrows', () => {
  const recording = trace(REVERSAL(17_000));
  const { draws, structures } = findShapes(recording);
  const { object } = structures[0].nodes[0];
  expect([draws(object, 100), draws(object, recording.length - 1)]).toEqual([true, false]);
});

it('takes a tree whose nodes split, and hand their children on, for a tree', () => {
  const recording = trace(`const node = (keys, kids = []) => ({ keys, kids });
function insert(at, key) {
  const side = at.keys.filter((each) => each < key).length;
  const risen = at.kids.length ? insert(at.kids[side], key) : node([key]);
  if (!risen) return null;
  at.keys.splice(side, 0, risen.keys[0]);
  at.kids.splice(side, 1, ...risen.kids);
  if (at.keys.length < 3) return null;
  const halves = [node([at.keys[0]], at.kids.slice(0, 2)), node([at.keys[2]], at.kids.slice(2))];
  return node([at.keys[1]], halves);
}
let root = node([]);
for (const key of [13, 7, 24, 15, 4, 29, 20, 16, 19, 1, 5, 22, 17]) root = insert(root, key) ?? root;`);
  expect(findShapes(recording).structures.map(({ kind }) => kind)).toEqual(['tree']);
});

it('keeps the nodes that only a class holds', async () => {
  const recording = await tracePython(`class Node:
    top = None
    def __init__(self, value):
        self.value, self.under = value, Node.top
        Node.top = self
for value in range(3):
    Node(value)
print('done')`);
  const shapes = findShapes(recording);
  const last = recording.length - 1;
  expect(shapes.structures[0].nodes.filter(({ end }) => end > last)).toHaveLength(3);
  expect(shapes.pointersAt(last)[0].tags.map(({ name }) => name)).toEqual(['top']);
}, 60_000);

const tagsOf = (recording, at = 0) => {
  const { pointersAt } = findShapes(recording);
  const steps = Array.from({ length: recording.length }, (_, step) => pointersAt(step)[at].tags);
  return [...new Set(steps.flat().map(({ name }) => name))].sort();
};

it('takes no counter for a vertex, though it keeps meeting one', () => {
  const recording = trace(`const adj = [[1, 2], [3], [3], [0]];
for (const turn of ['a', 'b', 'c']) { const none = 0; const one = 1; }${WALK}`);
  expect(tagsOf(recording)).toEqual(['u', 'v']);
});

it('tags the vertices of a function that is given two graphs with different names in them', () => {
  const recording =
    trace(`const one = { a: ['b'], b: ['c'], c: [] }, two = { x: ['y'], y: ['z'], z: [] };
function visit(graph, at) { for (const to of graph[at]) visit(graph, to); }
visit(one, 'a');
visit(two, 'x');`);
  expect([tagsOf(recording, 0), tagsOf(recording, 1)]).toEqual([
    ['at', 'to'],
    ['at', 'to'],
  ]);
});

it('marks the vertices for which an array that began as zeros has a 1', () => {
  const recording = trace(`const adj = [[1], [2], [0], [0, 1]], seen = [0, 0, 0, 0];
function walk(u) { seen[u] = 1; for (const v of adj[u]) if (!seen[v]) walk(v); }
walk(0);`);
  const { notes, structures } = findShapes(recording);
  const last = recording.length - 1;
  const [mark] = notes[0].at(last, recording.at(last)).marks;
  expect(structures[0].nodes.filter(mark.has).map((node) => labelAt(node, last).text)).toEqual([
    '0',
    '1',
    '2',
  ]);
});

it.each(['const u = queue[head];\nhead++;', 'const u = queue[head++];'])(
  "tags no vertex with a queue's index, though it counts through them: %#",
  (take) => {
    const recording =
      trace(`const graph = [[1, 2], [0, 2, 3], [0, 1, 3, 4], [1, 2, 4, 5], [2, 3, 5], [3, 4]];
const queue = [0], seen = new Set(queue);
for (let head = 0; head < queue.length; ) {
  ${take}
  for (const v of graph[u]) if (!seen.has(v)) seen.add(v) && queue.push(v);
}`);
    const shapes = findShapes(recording);
    const tags = Array.from(
      { length: recording.length },
      (_, step) => shapes.pointersAt(step)[0].tags,
    );
    expect(new Set(tags.flat().map(({ name }) => name))).toEqual(new Set(['u', 'v']));
  },
);

/** Each node that is reached at a step, as what it reads and then what its children do. */
function familiesAt(recording, step = recording.length - 1) {
  const [{ nodes }] = findShapes(recording).structures;
  const read = (node) => labelAt(node, step).text;
  const below = ({ out }) => out.filter(({ start, end }) => start <= step && step < end);
  return nodes
    .filter((node) => step < node.end && below(node).length > 0)
    .map((node) =>
      [read(node), ...below(node).map(({ to, label }) => label || read(to))].join(' '),
    );
}

it('draws the leaves of a tree of plain objects, though they have other fields', () => {
  const recording = trace(`const n = (value) => ({ value });
const tree = { op: '*', left: { op: '+', left: n(3), right: n(4) }, right: n(2) };
0;`);
  expect(familiesAt(recording).sort()).toEqual(['* + 2', '+ 3 4']);
});

it('draws only the keys and the children that a node counts, where its arrays are of a fixed size', () => {
  const recording =
    trace(`const make = () => ({ n: 0, keys: [0, 0, 0], kids: [null, null, null, null] });
function fill(node, keys) {
  for (const key of keys) node.keys[node.n++] = key;
  return node;
}
const root = fill(make(), [10, 20, 30]);
[[1, 2], [11], [21], [31]].forEach((keys, at) => { root.kids[at] = fill(make(), keys); });
root.n = 1;
root.keys[1] = 15;
0;`);
  const last = recording.length - 1;
  const stepOf = (line) =>
    Array.from({ length: last }, (_, step) => step).findLast(
      (step) => recording.positionAt(step).line === line,
    );
  expect(familiesAt(recording, stepOf(8))).toEqual(['10|20|30 1|2 11 21 31']);
  expect(familiesAt(recording, stepOf(9))).toEqual(['10 1|2 11']);
  // A key that is put in before the count rises is seen at once.
  expect(familiesAt(recording)).toEqual(['10|15 1|2 11']);
});

it.each([
  ["'ab', 'c'", 97, ['a', 'b', 'c']],
  ["'AB', 'C'", 65, ['A', 'B', 'C']],
  ["'01', '2'", 48, ['0', '1', '2']],
])("labels a trie's 26 cells with the letters of %s", (words, first, labels) => {
  const recording = trace(`const make = () => ({ next: Array(26).fill(null), ends: false });
const root = make(), title = '${first === 48 ? 'back' : ''}';
for (const word of [${words}]) {
  let node = root;
  for (let at = 0; at < word.length; at++) node = node.next[word.charCodeAt(at) - ${first}] ??= make();
  node.ends = true;
}`);
  expect(findShapes(recording).structures[0].links.map(({ label }) => label)).toEqual(labels);
});

it.each([
  [
    'a depth beside three numbers and four children',
    `const make = (depth) => ({ depth, rgb: [0, 128, 255], kids: [null, null, null, depth < 3 ? make(depth + 1) : null] });
    const root = make(0);`,
    'tree of 4',
  ],
  [
    'an edge that leads nowhere',
    `class Vertex { constructor(name) { this.name = name; this.edges = []; } }
    const [a, b, c] = ['a', 'b', 'c'].map((name) => new Vertex(name));
    a.edges.push({ to: b, w: 1 }, { to: c, w: 2 }); b.edges.push({ to: c, w: 5 }); c.edges.push({ to: null, w: 0 });`,
    'graph of 3',
  ],
  [
    "a record with a leaf's keys",
    `const other = { value: 9 };
    const tree = { op: '*', left: { op: '+', left: { value: 3 }, right: { value: 4 } }, right: { value: 2 } };`,
    'tree of 5',
  ],
])('is not misled by %s', (_, text, shape) => {
  expect(found(trace(text))).toEqual([shape]);
});

it('shows no key for the zeros with which a node is filled', () => {
  const recording = trace(`function make() {
  const node = { n: 0, keys: [], kids: [null, null, null, null] };
  for (let at = 0; at < 3; at++) node.keys[at] = 0;
  return node;
}
const root = make();
for (const key of [10, 20, 30]) {
  root.keys[root.n] = key;
  root.n++;
}
root.kids[0] = make();
root.kids[1] = make();`);
  const [root] = findShapes(recording).structures[0].nodes;
  expect(root.labels.map(({ text }) => text)).toEqual(['[]', '10', '10|20', '10|20|30']);
});

it('still tags a counter that is a vertex, though it picks a parent from an array', () => {
  const recording = trace(`const adj = [[1, 2], [0, 3, 4], [0, 5, 6], [1], [1], [2], [2]];
const parent = [0, 0, 0, 1, 1, 2, 2], kids = [];
for (let u = 0; u < 7; u++) {
  const p = parent[u];
  for (const v of adj[u]) if (v !== p) kids[v] = u;
}`);
  const { tags } = findShapes(recording).pointersAt(recording.length >> 1)[0];
  expect(tags.map(({ name }) => name)).toContain('u');
});

it("tags no vertex with a global that the running frame's variable hides", () => {
  const recording = trace(`const adj = [[], [], [], []];
let u, v;
for ([u, v] of [[0, 1], [0, 2], [1, 3], [2, 3]]) adj[u].push(v);${WALK}`);
  const shapes = findShapes(recording);
  const { startStep } = recording.call(0);
  const tagsAt = (step) => shapes.pointersAt(step)[0].tags.filter(({ name }) => name === 'u');
  expect(tagsAt(startStep - 1).map(({ node }) => labelAt(node, 0).text)).toEqual(['2']);
  expect(tagsAt(startStep).map(({ node }) => labelAt(node, 0).text)).toEqual(['0']);
});
