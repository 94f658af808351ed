import { describe, expect, it } from 'vitest';
import { heapTree, levelOf } from '../../../../src/components/views/variables/heap-tree.ts';
import { chooseSteps } from '../../../../src/lib/arrays/choose-steps.ts';
import { findIndexing } from '../../../../src/lib/arrays/indexing.ts';
import { sourceOf } from '../../../../src/lib/arrays/source.ts';
import { seededRandom } from '../../../../src/lib/common/random.ts';
import { trace } from '../../../lib/trace/run-natively.ts';
import { LAPTOP, PHONE, pythonSheets, sheets } from './sheets.ts';

// The names say nothing of what they are for.
const heapsort = (values) => `function f(xs, n, p) {
  for (let c = 2 * p + 1; c < n; p = c, c = 2 * p + 1) {
    if (c + 1 < n && xs[c + 1] > xs[c]) c++;
    if (xs[p] >= xs[c]) return;
    [xs[p], xs[c]] = [xs[c], xs[p]];
  }
}
const xs = [${values}];
for (let p = xs.length >> 1; p >= 0; p--) f(xs, xs.length, p);
for (let n = xs.length - 1; n > 0; n--) {
  [xs[0], xs[n]] = [xs[n], xs[0]];
  f(xs, n, 0);
}`;
const TEN = [12, 11, 13, 5, 6, 7, 40, 2, 19, 8];
const textForm = (at) => /class="data-heap" role="img" aria-label="([^"]*)"/.exec(at.html())?.[1];

it('draws a heapsort as a tree, from which each sorted cell leaves', () => {
  const steps = sheets(heapsort(TEN)).all();
  expect(textForm(steps.find(({ named }) => named('xs')))).toBe(
    'xs as a tree: 12 is the root; 12 is over 11 and 13; 11 is over 5 and 6; 13 is over 7 and 40; 5 is over 2 and 19; 6 is over 8',
  );
  const sifting = steps.filter(({ line }) => line.includes('f(xs, n, 0)'));
  const ends = new Set(sifting.map((at) => at.aimsOf('xs').range[1]));
  expect([...ends]).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
  expect(
    sifting[0]
      .html()
      .match(/class="data-heap".*/)[0]
      .match(/array-cell/g),
  ).toHaveLength(9);
  expect(steps.some((at) => /<path class="is-current" d="M/.test(at.html()))).toBe(true);
});

it('finds a heap that counts from 1, and compares through a variable', () => {
  const run = sheets(`const xs = [null];
for (const x of [9, 14, 3, 7, 22, 1]) {
  let c = xs.push(x) - 1;
  while (c > 1) {
    const over = xs[c >> 1];
    if (over <= x) break;
    xs[c] = over;
    c >>= 1;
    xs[c] = x;
  }
}`);
  expect(textForm(run.last())).toBe(
    'xs as a tree: 1 is the root; 1 is over 7 and 3; 7 is over 14 and 22; 3 is over 9',
  );
});

it("draws what is given to Python's heapq, and not to a function that only has such a name", async () => {
  const use = 'xs = []\nfor x in [4, 3, 2, 1]:\n    heappush(xs, (x, x))';
  expect(textForm((await pythonSheets(`from heapq import heappush\n${use}`)).last())).toBe(
    'xs as a tree: (1, 1) is the root; (1, 1) is over (2, 2) and (3, 3); (2, 2) is over (4, 4)',
  );
  const own = await pythonSheets(`def heappush(a, x):\n    a.append(x)\n${use}`);
  expect(textForm(own.last())).toBeUndefined();
}, 60_000);

function heapsIn(text) {
  const recording = trace(text);
  const source = sourceOf([{ name: 'main.js', text }]);
  return findIndexing(recording, source, chooseSteps(recording)).heaps.size;
}

const OTHERS = {
  quicksort: `function q(lo, hi) {
    if (lo >= hi) return;
    const pivot = heap[Math.floor((lo + hi) / 2)];
    let i = lo, j = hi;
    while (i <= j) {
      while (heap[i] < pivot) i++;
      while (heap[j] > pivot) j--;
      if (i <= j) { [heap[i], heap[j]] = [heap[j], heap[i]]; i++; j--; }
    }
    q(lo, j); q(i, hi);
  }
  q(0, heap.length - 1);`,
  'Shell sort': `for (let gap = heap.length >> 1; gap > 0; gap >>= 1)
    for (let i = gap; i < heap.length; i++)
      for (let j = i; j >= gap && heap[j - gap] > heap[j]; j -= gap)
        [heap[j], heap[j - gap]] = [heap[j - gap], heap[j]];`,
  'a count of bits': 'for (let i = 1; i < heap.length; i++)\n heap[i] = heap[i >> 1] + (i & 1);',
};

it.each(Object.keys(OTHERS))('does not take the array of %s for a heap', (name) => {
  const random = seededRandom(14);
  for (let turn = 0; turn < 30; turn++) {
    const values = Array.from({ length: 4 + (turn % 6) }, () => random.int(0, 99));
    const text = `const heap = [${values}];\n${OTHERS[name]}`;
    expect([values, heapsIn(text)]).toEqual([values, 0]);
  }
});

it('puts each child below its parent and on its own side, clear of every other node', () => {
  for (let count = 4; count <= 40; count++) {
    for (const room of [280, 900]) {
      const { centres, width, node } = heapTree(count, { width: 24, height: 24 }, room);
      expect(centres.length).toBeGreaterThanOrEqual(Math.min(count, 15));
      expect(width).toBeLessThanOrEqual(room);
      for (const [at, x] of centres.entries()) {
        expect([x >= node.width / 2, x + node.width / 2 <= width]).toEqual([true, true]);
        if (at > 0) expect(Math.sign(x - centres[(at - 1) >> 1])).toBe(at % 2 ? -1 : 1);
        if (at > 0 && levelOf(at) === levelOf(at - 1))
          expect(x - centres[at - 1]).toBeGreaterThan(node.width);
      }
    }
  }
});

describe.each([LAPTOP, PHONE])('in $width by $height', (room) => {
  it('the tree is inside its block, clear of its row, and keeps its place', () => {
    const run = sheets(heapsort(TEN), room);
    const { block, rect } = run.last().named('xs');
    const { x, y, width, height } = block.heap;
    expect([x >= 0, x + width <= block.width, y + height <= block.height]).toEqual([
      true,
      true,
      true,
    ]);
    expect(rect.x + rect.width).toBeLessThanOrEqual(run.room.width);
    const rowEnd = block.left + block.across * block.cellWidth;
    expect(x > rowEnd || y > block.top + block.indexHeight + block.cellHeight).toBe(true);
    for (const at of run.all().slice(2)) expect(at.named('xs').block.heap).toEqual(block.heap);
  });
});

it('finds a heap of only four', () => {
  expect(
    textForm(
      sheets(heapsort([1, 2, 3, 4]))
        .all()
        .find(({ named }) => named('xs')),
    ),
  ).toBe('xs as a tree: 1 is the root; 1 is over 2 and 3; 2 is over 4');
});

it.each([
  ['2 * at + 1', '2 * at + 2', 0],
  ['at + 1', '2 * at + 2', undefined],
])('draws a tree only if a recursion goes from a cell to its children: %s, %s', (a, b, root) => {
  const run = sheets(`const t = [4, 2, 6, 1, 3, 5, 7];
function sum(at) {
  if (at >= t.length) return 0;
  const own = t[at];
  return own + sum(${a}) + sum(${b});
}
sum(0);`);
  const at = run.all().findLast(({ line }) => line?.includes('const own'));
  expect(at.aimsOf('t').heapRoot).toBe(root);
  expect(at.html().match(/is-pointed-at/g)?.length).toBe(root === 0 ? 1 : undefined);
});

it('counts no gap in its array among the nodes that a tree has no room for', () => {
  const text = `const t = [100, 200, 300, 400, 500, 600, 700, 800, null, null, 900, null, null, null, 1000];
function sum(at) {
  if (!t[at]) return 0;
  return sum(2 * at + 1) + sum(2 * at + 2);
}
sum(0);`;
  expect(sheets(text, { width: 300, height: 400 }).last().html()).toContain('and 3 more below');
});
