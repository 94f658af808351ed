import fc from 'fast-check';
import { renderToString } from 'preact-render-to-string';
import { expect, it } from 'vitest';
import { bestOption } from '../../../src/components/views/fit.ts';
import { ownCalls } from '../../../src/components/views/own-calls.ts';
import { callLabels } from '../../../src/components/views/tree/call-labels.ts';
import { callTree } from '../../../src/components/views/tree/call-tree.ts';
import { withoutConstructors } from '../../../src/components/views/tree/constructors.ts';
import { drawNode } from '../../../src/components/views/tree/draw-node.tsx';
import { unfolded } from '../../../src/components/views/tree/fold-tree.ts';
import { aimAt, followedIn } from '../../../src/components/views/tree/follow.ts';
import { layoutOverview } from '../../../src/components/views/tree/layout-overview.ts';
import { layoutOutline, layoutSideways } from '../../../src/components/views/tree/layout-rows.ts';
import { layoutTree } from '../../../src/components/views/tree/layout-tree.ts';
import { buildTree, NO_NODE } from '../../../src/components/views/tree/tree.ts';
import { formsOf, LEAST_SCALE } from '../../../src/components/views/tree/tree-forms.ts';
import { trace as tracePython } from '../../lib/python/run-python.ts';
import { trace } from '../../lib/trace/run-natively.ts';

const MERGE_SORT = `function merge(a, b) { return [...a, ...b].sort(); }
function mergeSort(a) {
  if (a.length < 2) return a;
  return merge(mergeSort(a.slice(0, a.length / 2)), mergeSort(a.slice(a.length / 2)));
}
mergeSort([38, 27, 43, 13, 19, 82, 10, 15]);`;

function labelsOf(text, wording = 'full') {
  const recording = trace(text);
  const calls = withoutConstructors(recording, ownCalls(recording));
  const labelOf = callLabels(recording, calls)(wording);
  return calls.ids.map((_, node) => labelOf(node).lines.join('\n'));
}

const plainTree = (parents) =>
  buildTree(
    'calls',
    parents,
    () => ({}),
    () => NO_NODE,
  );

it('leaves out an array that every call shares, though it changes', () => {
  const text = `function flip(a, lo, hi) {
    if (lo >= hi) return;
    [a[lo], a[hi]] = [a[hi], a[lo]];
    flip(a, lo + 1, hi - 1);
  }
  flip([1, 2, 3, 4], 0, 3);`;
  expect(labelsOf(text)).toEqual(['flip(…, 0, 3)', 'flip(…, 1, 2)', 'flip(…, 2, 1)']);
});

it('writes a large object only where it is first given', () => {
  const text = `const walk = (cells, at) => at < 1 && walk(cells, at + 1);
  for (const fill of [1, 2]) walk(Array(40).fill(fill), 0);`;
  expect(labelsOf(text)).toEqual([
    expect.stringMatching(/^walk\(\[1, 1, .*…\], 0\)$/),
    'walk(…, 1)',
    expect.stringMatching(/^walk\(\[2, 2, .*…\], 0\)$/),
    'walk(…, 1)',
  ]);
});

it('calls a Python constructor by its class', async () => {
  const recording = await tracePython(
    'class Pile:\n    def __init__(self, n):\n        self.n = n\nPile(3)',
  );
  expect(callLabels(recording, ownCalls(recording))('full')(0).lines).toEqual(['Pile(3)']);
});

it('takes a form that is cut at its foot before a fuller one that is cut at its side', () => {
  const wide = { width: 360, height: 200, merit: 0.9 };
  const tall = { width: 300, height: 300, merit: 0.7 };
  expect(bestOption([wide, tall], { width: 300, height: 250 })).toBe(tall);
});

it('shows a shared path where nothing else tells calls apart', () => {
  const text = `function pick(path, left) {
    if (left > 0) for (const bit of [0, 1]) { path.push(bit); pick(path, left - 1); path.pop(); }
  }
  pick([], 1);`;
  expect(labelsOf(text)).toEqual(['pick([], 1)', 'pick([0], 0)', 'pick([1], 0)']);
});

it('gives up one thing at a time for room, and never a space inside a string', () => {
  const text =
    "const f = (a, s, k) => a.length > 1 && f(a.slice(1), s + '!', k);\nf([1, 2, 3], 'a, b', 7);";
  const second = (wording) => labelsOf(text, wording)[1];
  expect(second('full')).toBe("f([2, 3], 'a, b!', 7)");
  expect(second('tight')).toBe("f([2,3], 'a, b!', …)");
  expect(second('twoLines')).toBe("f\n([2,3],'a, b!',…)");
  expect(second('nameless')).toBe("[2,3],'a, b!'");
});

it('keeps an initial before a lone number, and only the name of a helper', () => {
  const fib = 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nfib(2);';
  expect(labelsOf(fib, 'bareHelpers')).toEqual(['fib(2)', 'f(1)', 'f(0)']);
  expect(labelsOf(MERGE_SORT, 'bareHelpers').slice(2, 6)).toEqual([
    '[38,27]',
    '[38]',
    '[27]',
    'merge',
  ]);
});

it('folds constructors into their callers, but not one that does other work', () => {
  const text = `class Base { constructor(v) { this.v = v; } }
  class Leaf extends Base { constructor(v) { super(v); } }
  class Busy { constructor(n) { this.n = twice(n); } }
  function twice(n) { return 2 * n; }
  function Make(n) { return new Leaf(n); }
  Make(1); new Leaf(2); new Busy(3);`;
  expect(labelsOf(text)).toEqual(['Make(1)', 'Busy(3)', 'twice(3)']);
  const recording = trace(text);
  const { numberOf, parents } = withoutConstructors(recording, ownCalls(recording));
  expect([...numberOf]).toEqual([0, 0, 0, -1, -1, 1, 2]);
  expect(parents).toEqual([-1, -1, 1]);
});

it.each([
  [1800, 260, 'mergeSort([38, 27])'],
  [870, 230, '[38,27]'],
  [600, 180, '[38,27]'],
  [500, 490, '[38,27]'],
])('draws all 22 calls of a merge sort in %i × %i', (width, height, third) => {
  const recording = trace(MERGE_SORT);
  const calls = ownCalls(recording);
  const forms = formsOf(callTree(recording, calls), callLabels(recording, calls));
  const { whole } = bestOption(forms, { width, height });
  expect(whole.nodes).toHaveLength(22);
  expect(whole.nodes[2].lines).toEqual([third]);
  // Its letters are 12 pixels before it is scaled.
  expect(12 * Math.min(width / whole.width, height / whole.height)).toBeGreaterThanOrEqual(11);
});

it.each([
  ['down', layoutTree, 'y', 'x'],
  ['sideways', layoutSideways, 'x', 'y'],
  ['as an outline', layoutOutline, 'y', 'y'],
])('laid out %s, calls are in order, inside the picture, and apart', (_, layOut, deeper, later) => {
  const node = fc.record({ back: fc.nat(5), name: fc.nat(20), result: fc.nat(24) });
  const property = fc.property(fc.array(node, { minLength: 1, maxLength: 40 }), (given) => {
    const tree = plainTree(given.map(({ back }, id) => Math.max(NO_NODE, id - 1 - back)));
    const { nodes, width, height } = layOut(tree, unfolded(tree, NO_NODE).children, (id) => ({
      gap: given.length % 2 ? 3 : undefined,
      lines: ['x'.repeat(1 + given[id].name), ...(id % 3 ? [] : ['(1)'])],
      result: 'y'.repeat(given[id].result),
    }));
    const around = (x, y, across, down) => [
      x - across / 2,
      y - down / 2,
      x + across / 2,
      y + down / 2,
    ];
    const boxes = nodes.flatMap(({ x, y, width, height, result, resultAt }) => [
      around(x, y, width, height),
      ...(result
        ? [around(x + (resultAt.x ?? 0), y + resultAt.y - 4, result.length * 7.2, 12)]
        : []),
    ]);
    const isOutside = ([left, top, right, bottom]) =>
      left < 0 || top < 0 || right > width || bottom > height;
    expect(boxes.filter(isOutside)).toEqual([]);
    const meet = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    expect(boxes.filter((a) => boxes.some((b) => meet(a, b)))).toEqual([]);
    for (const [at, each] of nodes.entries()) {
      const elder = nodes.slice(0, at).findLast(({ parent }) => parent === each.parent);
      expect(each[deeper]).toBeGreaterThan(each.parent?.[deeper] ?? 0);
      expect(each[later]).toBeGreaterThan(elder?.[later] ?? 0);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 40 });
});

it.each([
  ['bushy', (id) => (id - 1) >> 1, 18],
  ['deep', (id) => id - 1, 250_000],
  ['wide', (id) => (id ? 0 : NO_NODE), 2],
])('fits a %s tree of 250,000 nodes into a panel with few lines', (_, parentOf, levels) => {
  const tree = plainTree(Int32Array.from({ length: 250_000 }, (_, id) => parentOf(id)));
  const layout = layoutOverview(tree, { width: 600, height: 400 });
  expect(layout.levels).toBe(levels);
  expect(layout.drawn.length).toBeLessThan(4000);
  const points = layout.drawn.map(layout.pointOf);
  expect(points.filter(([x, y]) => x < 0 || y < 0 || x > 600 || y > 400)).toEqual([]);
  let edges = 0;
  for (let id = tree.size - 1; id !== NO_NODE; id = layout.edgeTo(id).from) edges++;
  expect(edges).toBeLessThanOrEqual(100);
});

it('folds a callback into its caller, and labels a search by its path', () => {
  const text = `function pick(path, left) {
    [0, 1].forEach((bit) => {
      if (left === 0) return;
      path.push(bit); pick(path, left - 1); path.pop();
    });
  }
  pick([], 2);`;
  expect(labelsOf(text).slice(0, 5)).toEqual([
    'pick([], 2)',
    'pick([0], 1)',
    'pick([0, 0], 0)',
    'pick([0, 1], 0)',
    'pick([1], 1)',
  ]);
});

it('keeps the calls of a nameless function that calls itself', () => {
  const text = 'const box = [(n) => n && box[0](n - 1)];\nbox[0](2);';
  expect(labelsOf(text)).toEqual(['ƒ(2)', 'ƒ(1)', 'ƒ(0)']);
});

it('writes a list of flags as letters', () => {
  const text = 'function f(flags) {}\nf([true, false, false]);';
  expect([...labelsOf(text), ...labelsOf(text, 'tight')]).toEqual(['f([T, F, F])', 'f([TFF])']);
});

it.each([layoutSideways, layoutOutline])('lines up the dots of calls still to come', (layOut) => {
  const tree = plainTree([NO_NODE, 0, 0, 0]);
  const labelOf = (id) => ({ lines: ['x'.repeat(2 * id + 2)], result: '' });
  const { nodes } = layOut(tree, unfolded(tree, NO_NODE).children, labelOf);
  expect(new Set(nodes.slice(1).map(({ x, joint }) => x + joint)).size).toBe(1);
});

it('follows the latest of a long row of calls, and otherwise the current call', () => {
  const rowOf = (calls) => ({ ...plainTree([NO_NODE, ...Array(calls).fill(0)]), nodeAt: () => 0 });
  const startOf = (node) => 10 * node;
  expect([5, 10, 205, 999].map((step) => followedIn(rowOf(40), step, startOf))).toEqual([
    0, 1, 20, 40,
  ]);
  expect(followedIn(rowOf(3), 25, startOf)).toBe(0);
});

it('keeps the followed call in a window, which is not blank beside calls that are cut off', () => {
  const at = (id, x, y) => ({ branch: { id }, x, y, width: 60 });
  const nodes = [at(0, 1500, 10), at(1, 40, 900), at(2, 700, 900)];
  const { x, y } = aimAt({ nodes, width: 1600, height: 920 }, 2, { width: 500, height: 200 });
  expect(x + 250).toBeLessThan(750);
  expect(x + 250).toBeGreaterThan(700);
  expect(Math.abs(900 - y)).toBeLessThan(100);
});

function formsFor(text) {
  const recording = trace(text);
  const calls = ownCalls(recording);
  return formsOf(callTree(recording, calls), callLabels(recording, calls));
}

it('cuts long values to keep a fan of calls whole in a narrow column', () => {
  const forms = formsFor(`const add = (n) => {};
function build(pairs) { for (let n = 0; n < 16; n++) add(n); }
build([[10, 11], [12, 13], [14, 15], [16, 17], [18, 19]]);
build([[20, 21], [22, 23], [24, 25], [26, 27], [28, 29]].slice(1));`);
  const { whole, width, isPart } = bestOption(forms, { width: 230, height: 720 });
  expect([whole.nodes.length, isPart]).toEqual([34, undefined]);
  expect(width).toBeLessThanOrEqual(230);
});

it('offers a large tree a window as wide as the outermost call that is running', () => {
  const forms = formsFor(`const count = (n) => (n < 2 ? -Infinity : count(n - 1) + count(n - 2));
for (let turn = 0; turn < 7; turn++) count(6);`);
  const { width, height, isPart, labelOf } = bestOption(forms, { width: 420, height: 420 });
  expect([width <= 420, height <= 420, isPart]).toEqual([true, true, true]);
  expect(labelOf(0).result).toBe('-∞');
});

it('does not cut through an earlier outermost call at the edge of a window', () => {
  const nodes = [100, 230, 500].map((x, id) => ({ branch: { id }, x, y: 10, width: 120 }));
  const { x } = aimAt({ nodes, width: 570, height: 30 }, 1, { width: 260, height: 200 });
  const edge = x - 130 / LEAST_SCALE;
  expect([edge > 160, edge <= 170]).toEqual([true, true]);
});

it("tells a search's equal calls apart by their caller's choice", () => {
  const text = `const taken = new Set();
  function place(row) {
    let tried = 0;
    for (const col of 'ab') {
      tried += row + 1;
      if (row === 2) return;
      taken.add(col);
      place(row + 1);
    }
  }
  place(0);`;
  const half = (col) => [`col='${col}': place(1)`, "col='a': place(2)", "col='b': place(2)"];
  expect(labelsOf(text)).toEqual(['place(0)', ...half('a'), ...half('b')]);
  expect(labelsOf(text, 'nameless').slice(1, 3)).toEqual(["col='a':\np(1)", "col='a':\np(2)"]);
});

it('names every variable that varies, for a search that has no arguments', () => {
  const text = `const cells = [0, 0];
  function solve() {
    const at = cells.indexOf(0);
    if (at < 0) return;
    for (const digit of [at + 5]) {
      cells[at] = digit;
      solve();
    }
  }
  solve();`;
  expect(labelsOf(text)).toEqual(['solve()', 'at=0 digit=5: solve()', 'at=1 digit=6: solve()']);
});

it("keeps a helper's result that only happens to be its caller's too", () => {
  const recording = trace(`const fits = (n) => n > 9;
  function search(n) {
    if (fits(n)) return true;
    if (n > 0) search(n - 1);
    return false;
  }
  search(1);`);
  const labelOf = callLabels(recording, ownCalls(recording))('bareHelpers');
  expect(labelOf(1)).toEqual({ lines: ['fits'], result: 'false' });
});

it('names no choice where the arguments differ, or where the equal calls are one choice', () => {
  const counted = 'function f(n) { for (let i = 0; i < n; i++) f(i); }\nf(4);';
  const twice = 'function f(n) { const m = n - 1; if (n) { f(m); f(m); } }\nf(3);';
  const totalled = `function h(n) {
    if (n === 0) return 0;
    let moves = 0;
    moves += h(n - 1) + 1;
    moves += h(n - 1);
    return moves;
  }
  h(3);`;
  expect([counted, twice, totalled].flatMap((text) => labelsOf(text)).join()).not.toContain('=');
});

it("calls a long object by its caller's name for it", () => {
  const text = `const settings = { firstLongName: 'one value', secondLongName: 'another value' };
  const show = (given) => given.firstLongName;
  show(settings);`;
  expect(labelsOf(text)).toEqual(['show(settings)']);
  const hidden = text.replace(
    'show(settings)',
    'const all = [settings];\n((settings) => show(all[0]))(5)',
  );
  expect(labelsOf(hidden).at(-1)).toMatch(/^show\(\{/);
});

it('gives two recursive functions no initial that they share', () => {
  const down = (name) => `function ${name}(n) { if (n > 0) ${name}(n - 1); }\n${name}(1);\n`;
  const labels = labelsOf(['dfs', 'dfs2', 'walk'].map(down).join(''), 'nameless');
  expect(labels.filter((label) => label.includes('0'))).toEqual(['dfs(0)', 'dfs2(0)', 'w(0)']);
});

it("puts the running call's pointer on the edge from its caller, and never between neighbours", () => {
  const tree = plainTree([NO_NODE, 0, 0]);
  const tipIn = (layOut) => {
    const labelOf = () => ({ lines: ['f(1)'], result: '' });
    const placed = layOut(tree, unfolded(tree, NO_NODE).children, labelOf).nodes[2];
    const html = renderToString(drawNode(placed, 2, tree.node(2), 'current', false));
    const [x, y] = /tree-pointer" d="M(\S+) (\S+?)l/.exec(html).slice(1).map(Number);
    return [x / placed.width, y / placed.height].map((share) => Math.round(2 * share));
  };
  expect([layoutTree, layoutOutline].map(tipIn)).toEqual([
    [0, -1],
    [-1, 0],
  ]);
});
