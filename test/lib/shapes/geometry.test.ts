import { describe, expect, it } from 'vitest';
import { momentAt } from '../../../src/components/views/moment.ts';
import { readScene } from '../../../src/components/views/shapes/reading.ts';
import { groupBy } from '../../../src/lib/common/collections.ts';
import { findShapes } from '../../../src/lib/shapes/find-shapes.ts';
import { arrangeShapes } from '../../../src/lib/shapes/layout/fit.ts';
import { enters } from '../../../src/lib/shapes/layout/geometry.ts';
import { showingAt } from '../../../src/lib/shapes/layout/showing.ts';
import { takeTurns } from '../../../src/lib/shapes/layout/turns.ts';
import { Placer } from '../../../src/lib/shapes/scene/placer.ts';
import { sceneMaker } from '../../../src/lib/shapes/scene/scene.ts';
import { labelAt } from '../../../src/lib/shapes/structure.ts';
import { trace } from '../trace/run-natively.ts';
import { balanced, grown, network, REVERSAL, shuffled, splitting, tangle } from './programs.ts';

const WIDE = { width: 1200, height: 900 };
const PHONE = { width: 345, height: 280 };

/** The scene at every `stride`th step, with its nodes' boxes by what they read. */
function scenesOf(text, room, stride = 1) {
  const recording = trace(text);
  const shapes = findShapes(recording);
  const [fit] = arrangeShapes(shapes, room).fits;
  const sceneAt = sceneMaker(fit);
  return Array.from({ length: Math.ceil(recording.length / stride) }, (_, at) => {
    const step = at * stride;
    const snapshot = recording.at(step);
    const scene = sceneAt(step, snapshot, shapes.pointersAt(step)[0]);
    const boxes = new Map([...scene.nodes].map(([node, box]) => [labelAt(node, step).text, box]));
    return { ...scene, step, snapshot, fit, boxes };
  });
}

const sides = ({ x, y, width, height }) => [
  x - width / 2,
  y - height / 2,
  x + width / 2,
  y + height / 2,
];

/** All that is cut off, on top of something else, or run through by a line. */
function faultsIn({ step, fit, nodes, tags, labels, nulls, wires }) {
  const faults = [];
  const boxes = [
    ...nodes.values(),
    ...tags.map(({ box }) => box),
    ...labels.values(),
    ...nulls,
  ].map(sides);
  for (const [at, [left, top, right, bottom]] of boxes.entries()) {
    if (left < 0 || top < 0 || right > fit.view.width || bottom > fit.view.height)
      faults.push('cut off');
    const covers = ([l, t, r, b]) =>
      l < right - 0.1 && left < r - 0.1 && t < bottom - 0.1 && top < b - 0.1;
    if (boxes.slice(0, at).some(covers)) faults.push('overlap');
  }
  for (const { points } of wires) {
    const dots = points
      .slice(1)
      .flatMap((to, at) =>
        Array.from({ length: 12 }, (_, i) =>
          ['x', 'y'].map((axis) => to[axis] + ((points[at][axis] - to[axis]) * i) / 12),
        ),
      );
    // A cell of an array of heads is taller than it is wide, and its link starts at its side.
    const isHit = ([{ cell }, { x, y, width, height }]) =>
      dots.some(([a, b]) =>
        cell
          ? Math.abs(a - x) < width / 2 - 2 && Math.abs(b - y) < height / 2 - 2
          : Math.hypot(a - x, b - y) < height / 2 - 2,
      );
    if ([...nodes].some(isHit)) faults.push('line through a node');
  }
  return faults.map((fault) => `${fault} at step ${step}`);
}

/** The steps at which a node is somewhere else in the layout than it was. */
const movesIn = (scenes) =>
  scenes.slice(1).filter(({ nodes, origin }, at) =>
    [...nodes].some(([node, { x, y }]) => {
      const { nodes: before, origin: was } = scenes[at];
      const old = before.get(node);
      return old && Math.hypot(old.x + was.x - x - origin.x, old.y + was.y - y - origin.y) > 0.01;
    }),
  );

const leftToRight = ({ nodes, step }) =>
  [...nodes]
    .filter(([node]) => step < node.end)
    .sort(([, a], [, b]) => a.x - b.x)
    .map(([node]) => Number(labelAt(node, step).text));

describe.each([
  ['a wide screen', WIDE],
  ['a phone', PHONE],
])('on %s', (_, room) => {
  it('reverses a list in one still row, an arrow at a time', () => {
    const scenes = scenesOf(REVERSAL(6), room);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    expect(movesIn(scenes)).toEqual([]);
    const last = scenes.at(-1);
    expect(leftToRight(last)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(new Set([...last.nodes.values()].map(({ y }) => y)).size).toBe(1);
    const turned = scenes.map(
      ({ wires }) => wires.filter(({ points }) => points.at(-1).x < points[0].x).length,
    );
    expect([...new Set(turned)]).toEqual([0, 1, 2, 3, 4, 5, 6]);
    const nullTags = scenes.flatMap(({ tags, boxes }) =>
      tags
        .filter(({ isNull }) => isNull && boxes.has('1'))
        .map(({ name, box }) => `${name} ${box.x < boxes.get('1').x ? 'left' : 'right'}`),
    );
    expect([...new Set(nullTags)]).toEqual(['prev left', 'rest right', 'cur right']);
  });

  it.each([1, 2, 3])('grows search tree %i without moving a node', (seed) => {
    const scenes = scenesOf(grown(shuffled(seed, 12)), room);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    expect(movesIn(scenes)).toEqual([]);
  });

  it.each([1, 2, 3])('lays out graph %i with every edge and weight', (seed) => {
    const { text, edges } = network(seed, 5 + 2 * seed);
    const scenes = scenesOf(text, room);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    expect(movesIn(scenes)).toEqual([]);
    const { wires, labels, step } = scenes.at(-1);
    const ends = ({ links }) => links.map(({ from }) => labelAt(from, step).text).sort();
    expect(wires.toSorted((a, b) => a.label - b.label).map(ends)).toEqual(edges);
    expect(wires.filter((wire) => wire.end !== 'plain' || !labels.has(wire))).toEqual([]);
  });

  it('keeps the action of a long list in a small window', () => {
    const scenes = scenesOf(REVERSAL(5000), room, 997);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    const reversing = scenes.filter(({ snapshot }) => snapshot.depth > 0);
    expect(reversing.length).toBeGreaterThan(20);
    for (const { nodes, beyond, tags } of reversing) {
      expect(nodes.size).toBeLessThan(25);
      expect(beyond.left.count + nodes.size + beyond.right.count).toBe(5000);
      expect(tags.map(({ name }) => name)).toContain('cur');
    }
  });
});

it('gives graphs that never live at once the whole room, each in its turn', () => {
  const { text } = network(1, 5);
  const shapes = findShapes(trace(`function search() {${text}}\nsearch();\nsearch();\nsearch();`));
  const [, second, third] = shapes.structures.map(({ nodes }) => nodes[0].start);
  expect(takeTurns(shapes.structures)).toEqual([
    { place: 0, start: 0, end: second },
    { place: 0, start: second, end: third },
    { place: 0, start: third, end: Infinity },
  ]);
  for (const { follows, height } of arrangeShapes(shapes, PHONE).fits) {
    expect(follows).toBe(false);
    expect(height).toBeLessThanOrEqual(PHONE.height);
  }
});

it('gives structures that live at once a place each', () => {
  const { structures } = findShapes(trace(`${REVERSAL(3)}${network(1, 5).text}`));
  expect(takeTurns(structures).map(({ place }) => place)).toEqual([0, 1]);
});

it('stands structures that live at once side by side where each is whole, and else stacks them', () => {
  const shapes = findShapes(trace(`${REVERSAL(3)}${network(1, 5).text}`));
  const wide = arrangeShapes(shapes, WIDE);
  expect(wide.shelves.map(({ places }) => places)).toEqual([[0, 1]]);
  expect(wide.fits.map(({ follows }) => follows)).toEqual([false, false]);
  expect(wide.fits[0].view.width + wide.fits[1].view.width).toBeLessThanOrEqual(WIDE.width);
  const narrow = arrangeShapes(shapes, { width: 280, height: 900 });
  expect(narrow.shelves.map(({ places }) => places)).toEqual([[0], [1]]);
});

it('tags only the graph that a call was given, where two have the same keys', () => {
  const recording = trace(`const one = { A: ['B', 'C'], B: ['A', 'C'], C: ['A'] };
const two = { A: ['B'], B: ['C', 'A'], C: ['A', 'B'] };
function degrees(graph, from) {
  let sum = 0;
  for (const next of graph[from]) sum += graph[next].length;
  return sum;
}
degrees(one, 'A');
degrees(two, 'A');`);
  const shapes = findShapes(recording);
  const taggedIn = (call) =>
    shapes.pointersAt(recording.call(call).endStep).map(({ tags }) => tags.length > 0);
  expect([taggedIn(0), taggedIn(1)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

it('squeezes a list that only just fails to fit', () => {
  const scenes = scenesOf(REVERSAL(8), PHONE);
  expect(scenes.flatMap(faultsIn)).toEqual([]);
  expect(scenes.at(-1).nodes.size).toBe(8);
});

const CHAINED = (size, keys) => `const table = Array(${size}).fill(null);
function put(key) {
  const entry = { key, next: table[key % ${size}] };
  table[key % ${size}] = entry;
}
function has(key) {
  let at = table[key % ${size}];
  while (at && at.key !== key) at = at.next;
  return at !== null;
}
for (const key of [${keys}]) put(key);
has(${keys[0]});
table[${keys[0] % size}] = table[${keys[0] % size}].next;
has(${keys[1]});`;

/** Each row of a scene from the top down, as what its nodes read from left to right. */
const rowsIn = ({ nodes, step }) =>
  [...groupBy(nodes, ([, { y }]) => y)]
    .sort(([a], [b]) => a - b)
    .map(([, row]) => leftToRight({ nodes: row, step }));

describe('an array of list heads', () => {
  it.each([WIDE, PHONE])('reads as rows, each an index and then its chain', (room) => {
    const scenes = scenesOf(CHAINED(5, [11, 23, 16, 21, 14]), room);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    expect(movesIn(scenes)).toEqual([]);
    const last = scenes.at(-1);
    expect(last.fit.follows).toBe(false);
    expect(rowsIn(last)).toEqual([[0], [1, 16, 11], [2], [3, 23], [4, 14]]);
    const grounded = last.wires.filter(({ from, end }) => from.cell && end === 'ground');
    expect(grounded.map(({ from }) => from.cell.key)).toEqual([0, 2]);
  });

  const HASHED = `const table = new Array(5);
function put(key) {
  const index = key % 5, other = 1;
  table[index] = { key, next: table[index] };
  return other;
}
for (const key of [11, 23, 16, 14]) put(key);
0;`;

  it.each([WIDE, PHONE])('has the index that the code is using at the left of its cell', (room) => {
    const scenes = scenesOf(HASHED, room);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    const returning = scenes.filter(({ snapshot }) => snapshot.kind === 'return');
    const tags = returning.flatMap(({ tags }) => tags);
    expect(tags.map(({ name, node }) => `${name} ${node.cell.key}`)).toEqual([
      'index 1',
      'index 3',
      'index 1',
      'index 4',
    ]);
    for (const { box, target } of tags) expect([box.x < target.x, box.y]).toEqual([true, target.y]);
  });

  it('takes no counter for an index, nor a key that is small', () => {
    const { structures } = findShapes(
      trace(`const table = [null, null, null];
for (let key = 0; key < 3; key++) table[key % 3] = { key, next: { key, next: null } };
let seen = 0;
for (let row = 0; row < 3; row++) {
  for (let at = table[row]; at; at = at.next) at.key;
  seen++;
}`),
    );
    expect([...structures[0].indices.values()]).toEqual(['row']);
  });

  it('marks the cells whose flags are raised in an array of the same length', () => {
    const recording =
      trace(`const lists = [1, 2, 0].map((to) => ({ to, next: { to: 0, next: null } }));
const seen = [0, 0, 0], counts = [0, 0, 0], longer = [0, 0, 0, 0];
counts[1] = 2;
longer[1] = 1;
seen[0] = seen[2] = 1;
0;`);
    const { structures, notes } = findShapes(recording);
    const step = recording.length - 1;
    const { marks } = notes[0].at(step, recording.at(step));
    const cells = structures[0].chains.map(([cell]) => cell);
    expect(marks.map(({ name, has }) => [name, cells.map(has)])).toEqual([
      ['seen', [true, false, true]],
    ]);
  });

  it("marks a hash table's cells only by flags that share its index", () => {
    const recording = trace(`const table = [null, null, null], keys = [30, 60, 31];
const done = [false, false, false], used = [false, false, false];
for (let at = 0; at < 3; at++) {
  const row = keys[at] % 3;
  table[row] = { key: keys[at], next: table[row] };
  done[at] = true;
  used[row] = true;
}`);
    const step = recording.length - 1;
    const { marks } = findShapes(recording).notes[0].at(step, recording.at(step));
    expect(marks.map(({ name }) => name)).toEqual(['used']);
  });

  it('marks the ends of lists, and the empty cells, that are undefined', () => {
    const { wires, nulls } = scenesOf(HASHED, WIDE).at(-1);
    const ends = wires.filter(({ links }) => links.length === 0);
    expect(ends.map(({ from, end }) => `${from.labels.at(-1).text} ${end}`).sort()).toEqual([
      '0 ground',
      '11 arrow',
      '14 arrow',
      '2 ground',
      '23 arrow',
    ]);
    // Nine letters of 12 pixel type.
    expect(nulls.map(({ width }) => width >= 9 * 7.2)).toEqual([true, true, true]);
  });

  it('may have a list object in each cell, whose other fields are left to be drawn', () => {
    const text = `class Chain {
  size = 0; first = null; last = null;
  add(key) {
    const node = { key, next: null };
    if (this.size++) this.last.next = node; else this.first = node;
    this.last = node;
  }
}
const table = [new Chain(), new Chain(), new Chain()];
for (const key of [3, 5, 6, 8]) table[key % 3].add(key);
0;`;
    const scenes = scenesOf(text, WIDE);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    const last = scenes.at(-1);
    expect([rowsIn(last), last.tags]).toEqual([[[0, 3, 6], [1], [2, 5, 8]], []]);
    const { tags, fit } = scenes.findLast(({ snapshot }) => snapshot.kind === 'return');
    const fields = tags.filter(({ owner }) => owner === 'field');
    expect(fields.map(({ name, node }) => name + node.labels[0].text)).toEqual(['first5', 'last8']);
    expect(fit.structure.objects.has(fields[0].place.object)).toBe(false);
  });

  it('has the room of an old table, if both cannot be whole', () => {
    const recording = trace(`function filled(size, keys) {
  const table = Array(size).fill(null);
  for (const key of keys) table[key % size] = { key, next: table[key % size] };
  return table;
}
let table = filled(4, [0, 1, 2, 3, 4]);
table = filled(5, [0, 1, 2, 3, 4, 5]);
for (let wait = 0; wait < 20; wait++) table.length;`);
    const shapes = findShapes(recording);
    const atEnd = (room) =>
      showingAt(shapes, room, recording.length - 1).shelves.flatMap(({ pictures }) => pictures);
    expect(atEnd(WIDE).map(({ index }) => index)).toEqual([0, 1]);
    const alone = atEnd({ width: 250, height: 320 });
    expect(alone.map(({ index, fit }) => [index, fit.follows])).toEqual([[1, false]]);
  });

  it('has rows only for the cells in use, if it is long', () => {
    const last = scenesOf(CHAINED(100, [140, 7, 240]), WIDE).at(-1);
    expect(last.fit.structure.omitsCells).toBe(true);
    expect(rowsIn(last)).toEqual([
      [7, 7],
      [40, 140],
    ]);
  });

  it('is a structure of its own, apart from another and from a plain list', () => {
    const { structures } = findShapes(
      trace(`const pair = (v) => ({ v, to: { v: v + 1, to: null } });
const one = [pair(1), pair(3)], two = [pair(5), null, pair(7)], loose = pair(9);
0;`),
    );
    expect(structures.map(({ chains, nodes }) => [chains?.length, nodes.length])).toEqual([
      [2, 6],
      [3, 7],
      [undefined, 2],
    ]);
  });

  it('is only tags where a rehash moves its nodes to another array', () => {
    const { structures } = findShapes(
      trace(`const old = [null, null], wider = [null, null, null, null];
for (let v = 0; v < 6; v++) old[v % 2] = { v, to: old[v % 2] };
for (let node of old) while (node) {
  const { to, v } = node;
  node.to = wider[v % 4];
  wider[v % 4] = node;
  node = to;
}`),
    );
    expect(structures.map(({ chains }) => chains)).toEqual([undefined]);
  });

  it('runs away from its cells where the lists are doubly linked', () => {
    const last = scenesOf(
      `const table = [null, null];
for (const v of [2, 4, 6, 1, 3]) {
  const node = { v, back: null, to: table[v % 2] };
  if (node.to) node.to.back = node;
  table[v % 2] = node;
}
0;`,
      WIDE,
    ).at(-1);
    expect(last.fit.structure.fields).toEqual(['to']);
    expect(rowsIn(last)).toEqual([
      [0, 6, 4, 2],
      [1, 3, 1],
    ]);
  });

  it('is only tags where its lists are joined', () => {
    const { structures } = findShapes(
      trace(`const lists = [1, 3].map((v) => ({ v, to: { v: v + 1, to: null } }));
lists[0].to.to = lists[1];
0;`),
    );
    expect(structures.map(({ chains }) => chains)).toEqual([undefined]);
  });
});

it.each([WIDE, PHONE])('keeps a pile of tags off the links between two rows', (room) => {
  const scenes = scenesOf(
    `const odd = { v: 1, to: { v: 3, to: null } }, even = { v: 2, to: { v: 4, to: null } };
const three = odd.to, four = even.to;
let a = three, b = three, c = four, d = four;
odd.to = even;
even.to = three;
three.to = four;
0;`,
    room,
  );
  expect(scenes.flatMap(faultsIn)).toEqual([]);
  const { boxes, tags } = scenes.at(-1);
  const isBetween = ({ box }) => box.y > boxes.get('1').y && box.y < boxes.get('2').y;
  expect([tags.length, tags.filter(isBetween)]).toEqual([8, []]);
});

it('keeps dummy heads out of the row that they share out', () => {
  const scenes = scenesOf(
    `const list = { v: 1, to: { v: 2, to: { v: 3, to: null } } };
const odd = { v: null, to: null }, even = { v: null, to: null };
odd.to = list;
even.to = list.to;
0;`,
    WIDE,
  );
  expect(scenes.flatMap(faultsIn)).toEqual([]);
  const rows = groupBy(scenes.at(-1).nodes, ([, { y }]) => y).values();
  const dummies = [...rows].map((row) => row.map(([node]) => Boolean(node.isDummy)));
  expect(dummies.sort()).toEqual([
    [false, false, false],
    [true, true],
  ]);
});

it.each([1, 2, 3, 4])('keeps tree %i in order through rotations and deletions', (seed) => {
  const keys = shuffled(seed, 12);
  const removing = `${grown(keys)}\nfor (const key of [${keys.slice(0, 8)}]) root = remove(root, key);`;
  for (const text of [balanced(keys), removing]) {
    const scenes = scenesOf(text, WIDE);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    const relinks = ({ place, before, after }) =>
      place.kind === 'cell' && before?.ref !== after?.ref;
    expect(movesIn(scenes).filter(({ snapshot }) => !snapshot.changes.some(relinks))).toEqual([]);
    for (const scene of scenes.filter(({ snapshot }) => snapshot.depth === 0)) {
      expect(leftToRight(scene)).toEqual(leftToRight(scene).sort((a, b) => a - b));
      const live = scene.wires.filter(({ from }) => scene.step < from.end);
      expect(live.filter(({ points }) => points.at(-1).y <= points[0].y)).toEqual([]);
    }
  }
});

it.each([[['next']], [['a', 'b']], [['a', 'b', 'c']]])(
  'draws any tangle of %s truthfully',
  (fields) => {
    for (let seed = 0; seed < 20; seed++) {
      for (const scene of scenesOf(tangle(seed, fields), { width: 3000, height: 3000 })) {
        const { snapshot, nodes, wires, step } = scene;
        const linksOf = (ref) =>
          fields.flatMap((field) => snapshot.object({ ref }).get(field)?.ref ?? []);
        const reached = new Set(snapshot.globals.map(({ value }) => value.ref));
        for (const id of reached) for (const next of linksOf(id)) reached.add(next);
        const live = [...nodes.keys()].filter(({ end }) => step < end).map(({ object }) => object);
        expect(new Set(live), `seed ${seed}, step ${step}`).toEqual(reached);
        const drawn = wires
          .flatMap(({ links }) => links)
          .filter(({ from }) => reached.has(from.object));
        expect(drawn.map(({ from, to }) => `${from.object} ${to.object}`).sort()).toEqual(
          live.flatMap((id) => linksOf(id).map((next) => `${id} ${next}`)).sort(),
        );
        expect(faultsIn(scene), `seed ${seed}`).toEqual([]);
      }
    }
  },
);

it.each([
  ["const g = { a: ['d', 'b', 'c', 'e'], b: ['c'], c: ['d'], d: ['e'], e: [] };", 'g.a', "'b'"],
  [
    `const [a, b, c, d] = [1, 2, 3, 4].map((n) => ({ n, to: [] }));
    a.to.push(d, b, c); b.to.push(c); c.to.push(d);`,
    'a.to',
    'b',
  ],
])('lights an edge that is added, and none that moves up its list: %#', (graph, list, vertex) => {
  const text = `${graph}\n${list}.splice(1, 1);\n${list}.push(${vertex});`;
  const recording = trace(text);
  const litAt = ({ step, fit, wires }) => {
    const [pointers] = findShapes(recording).pointersAt(step);
    return wires.filter(readScene(fit, step, momentAt(recording, step), pointers).isNew).length;
  };
  expect(scenesOf(text, WIDE).slice(-2).map(litAt)).toEqual([0, 1]);
});

it('keeps a wide tree in view while a node that is in no tree is made', () => {
  const text = `class Node { constructor(key) { this.key = key; this.left = this.right = null; } }
function grow(low, high) {
  if (low > high) return null;
  const node = new Node((low + high) >> 1);
  node.left = grow(low, node.key - 1);
  node.right = grow(node.key + 1, high);
  return node;
}
function rightmost(node) {
  if (node.right) return rightmost(node.right);
  return make();
}
function make() {
  const spare = new Node(99);
  return spare.key;
}
rightmost(grow(1, 31));`;
  const making = scenesOf(text, PHONE).findLast(({ snapshot }) => snapshot.position.line === 15);
  expect([...making.boxes.keys()]).toContain('31');
});

describe('a tree with more seats than a phone has room for', () => {
  const outOfView = ({ beyond }) => beyond.left.count + beyond.right.count;

  it.each([1, 2, 3])('is whole at every step, if it is never too wide at once: %i', (seed) => {
    const scenes = scenesOf(splitting(shuffled(seed, 12)), PHONE);
    expect(scenes.flatMap(faultsIn)).toEqual([]);
    expect([scenes[0].fit.follows, scenes.filter(outOfView)]).toEqual([false, []]);
    const { nodes, step } = scenes.at(-1);
    const floor = Math.max(...[...nodes.values()].map(({ y }) => y));
    const leaves = [...nodes].filter(([, { y }]) => y === floor).sort(([, a], [, b]) => a.x - b.x);
    const keys = leaves.flatMap(([node]) => labelAt(node, step).text.split('|').map(Number));
    expect(keys).toEqual(keys.toSorted((a, b) => a - b));
    expect(movesIn(scenes).filter(({ snapshot }) => snapshot.changes.length === 0)).toEqual([]);
  });

  it('is whole until it outgrows the room, and moves only then', () => {
    const scenes = scenesOf(grown(shuffled(1, 40)), PHONE);
    const [outgrown, ...others] = movesIn(scenes);
    expect(others).toEqual([]);
    expect(
      outgrown.fit.structure.nodes.filter(({ start }) => start < outgrown.step).length,
    ).toBeGreaterThan(10);
    expect(scenes.slice(0, outgrown.step).filter(outOfView)).toEqual([]);
  });
});

it("moves a crowded leaf's tag aside, and does not point from behind its parent", () => {
  const node = (x, y, width) => ({ x, y, width, height: 26 });
  const [parent, leaf] = [node(100, 40, 50), node(100, 88, 60)];
  const nodes = [parent, leaf, node(45, 88, 40), node(160, 88, 50)];
  const edges = nodes.slice(1).map((child) => [parent, child]);
  const placer = new Placer({ width: 190, height: 106 }, nodes, [...edges, ...edges]);
  const tag = placer.beside(leaf, { width: 36, height: 24 });
  expect(nodes.filter((other) => enters([tag, leaf], other))).toEqual([leaf]);
});

it("draws no arrow from a faded node to a B-tree's children that live on", () => {
  const text = `const node = (key, ...kids) => ({ key, kids });
const root = node(5, node(2, node(1), node(3)), node(7), node(9));
root.kids.unshift(...root.kids.shift().kids);
root.key;`;
  const { nodes, wires, step } = scenesOf(text, WIDE).at(-1);
  const read = (node) => labelAt(node, step).text;
  expect([...nodes.keys()].filter(({ end }) => end <= step).map(read)).toEqual(['2']);
  expect(wires.map(({ from }) => read(from))).toEqual(['5', '5', '5', '5']);
});
