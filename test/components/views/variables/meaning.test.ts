import { expect, it } from 'vitest';
import { MERGE_SORT, QUICKSORT, SEARCH, table } from './programs.ts';
import { pythonSheets, sheets } from './sheets.ts';

const distinct = (values) => [...new Set(values.filter(Boolean))];
const rangesOf = (run, name) => distinct(run.all().map((at) => at.aimsOf(name)?.range?.join('-')));
const pointersOf = (run, name) =>
  distinct(run.all().flatMap((at) => at.aimsOf(name)?.pointers.map(({ name }) => name))).sort();
const swapsOf = (run) =>
  run.all().flatMap(
    (at) =>
      at
        .activity()
        .swap?.map(({ index }) => index)
        .sort()
        .join('-') ?? [],
  );
const touched = (at, how) =>
  [...at.activity().touches]
    .flatMap(([within, cells]) => {
      const row = at.scene.inside.get(within)?.position;
      if (at.items.some(({ item, block }) => block.form === 'grid' && item.object.id === within))
        return [];
      return [...cells].flatMap(([key, touch]) =>
        touch === how ? (row === undefined ? `${key}` : `${row},${key}`) : [],
      );
    })
    .sort();

it('shades the range of a binary search, and points at its middle', () => {
  const run = sheets(SEARCH);
  expect(rangesOf(run, 'xs')).toEqual(['0-8', '0-3', '2-3', '3-3']);
  expect(pointersOf(run, 'xs')).toEqual(['p', 'q', 'r']);
});

it("shades each call's part in quicksort, whose helper does the indexing", () => {
  const run = sheets(QUICKSORT);
  const { recording } = run;
  for (let id = 0; id < recording.callCount; id++) {
    const { name, args, startStep } = recording.call(id);
    if (name !== 'trade') expect(run.at(startStep).aimsOf('data').range).toEqual(args.slice(1));
  }
  expect(pointersOf(run, 'data')).toEqual(['p', 'q', 's', 't', 'u', 'v']);
  expect(run.all().every(({ items }) => items.length <= 1)).toBe(true);
  const trades = Array.from({ length: recording.callCount }, (_, id) => recording.call(id))
    .filter(({ name, args }) => name === 'trade' && args[1] !== args[2])
    .map(({ args }) => args.slice(1).sort().join('-'));
  expect(swapsOf(run)).toEqual(trades);
});

it('keeps each pointer to its own array', () => {
  const run = sheets(MERGE_SORT);
  const merging = run.all().filter(({ line }) => line.includes('one[i] <='));
  const names = (at, name) =>
    at
      .aimsOf(name)
      .pointers.map(({ name }) => name)
      .join();
  expect(distinct(merging.map((at) => `${names(at, 'one')} ${names(at, 'two')}`))).toEqual(['i j']);
});

it('follows indices into a method, and finds no range in a heap', () => {
  const run = sheets(`class Heap {
  items = [1, 9, 8, 7, 6, 5, 4, 3];
  trade(u, v) {
    [this.items[u], this.items[v]] = [this.items[v], this.items[u]];
  }
  sink(at) {
    while (2 * at + 1 < 8) {
      const child = 2 * at + 1;
      this.trade(at, child);
      at = child;
    }
  }
}
const heap = new Heap();
heap.sink(0);`);
  expect(pointersOf(run, 'heap.items')).toEqual(['at', 'child', 'u', 'v']);
  expect(rangesOf(run, 'heap.items')).toEqual([]);
  expect(swapsOf(run)).toEqual(['0-1', '1-3', '3-7']);
});

it('draws an indexed string as cells, with two pointers closing in', async () => {
  const run = await pythonSheets(`def same(word):
    a, b = 0, len(word) - 1
    while a < b:
        if word[a] != word[b]:
            return False
        a, b = a + 1, b - 1
    return True
same("racecar")`);
  expect(rangesOf(run, 'word')).toEqual(['0-6', '1-5', '2-4', '3-3']);
  expect(distinct(run.all().map((at) => touched(at, 'read').join()))).toEqual([
    '0,6',
    '1,5',
    '2,4',
  ]);
});

it('shades a sliding window whose left end indexes nothing', async () => {
  const run = await pythonSheets(`text = "abcabb"
seen = {}
a = best = 0
for b, letter in enumerate(text):
    if letter in seen and seen[letter] >= a:
        a = seen[letter] + 1
    seen[letter] = b
    best = max(best, b - a + 1)`);
  const windows = run.all().filter(({ line }) => line.includes('max('));
  expect(distinct(windows.map((at) => at.aimsOf('text').range.join('-')))).toEqual([
    '0-0',
    '0-1',
    '0-2',
    '1-3',
    '2-4',
    '5-5',
  ]);
});

it('finds no range in bubble sort, and no pointer in a name used again for something else', async () => {
  const run = await pythonSheets(`xs = [3, 2, 1]
lo, hi, n = 0, 2, 3
for i in range(n):
    for j in range(n - 1 - i):
        if xs[j] > xs[j + 1]:
            xs[j], xs[j + 1] = xs[j + 1], xs[j]
for j in range(2):
    print(j)`);
  expect([rangesOf(run, 'xs'), pointersOf(run, 'xs')]).toEqual([[], ['j']]);
  expect(swapsOf(run)).toEqual(['0-1', '1-2', '0-1']);
  expect(run.last().aimsOf('xs').pointers).toEqual([]);
});

it('takes no swap from one flag set and another cleared', () => {
  expect(swapsOf(sheets('const on = [0, 1];\non[0] = 1;\non[1] = 0;'))).toEqual([]);
});

it("shows the cells that were read for a table's newest", () => {
  const at = sheets(table(4))
    .all()
    .find((at) => touched(at, 'written').join() === '2,3');
  expect(touched(at, 'read')).toEqual(['1,3', '2,2']);
});

it('shows the entries of a memo that other calls read for it', async () => {
  const run = await pythonSheets(`memo = {0: 0, 1: 1}
def fib(n):
    if n in memo:
        return memo[n]
    memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]
fib(5)`);
  const writes = run.all().filter((at) => touched(at, 'written').length > 0);
  expect(writes.map((at) => `${touched(at, 'written')} from ${touched(at, 'read')}`)).toEqual([
    '2 from 0,1',
    '3 from 1,2',
    '4 from 2,3',
    '5 from 3,4',
  ]);
});

it('tells stacks and queues from a list that only grows, and from a heap', async () => {
  const run = await pythonSheets(`from collections import deque
import heapq
a, b, c, d, e = [], [], deque(), [], []
for n in [3, 1, 2]:
    a.append(n)
    b.append(n)
    c.append(n)
    d.append(n)
    heapq.heappush(e, n)
a.pop()
b.pop(0)
c.popleft()
heapq.heappop(e)`);
  const roles = [...'abcde'].map((name) => run.last().named(name).block.role);
  expect(roles).toEqual(['stack', 'queue', 'queue', null, null]);
  expect(run.last().scopes[0].chips.map(({ name }) => name)).toEqual(['n']);
});

it('draws a shared object once, and a cycle without end', () => {
  const html = sheets('const a = { next: null }, b = a;\na.next = a;').last().html();
  expect([html.match(/data-object=/g).length, html.match(/data-to=/g).length]).toEqual([1, 1]);
  expect(html).toContain('= b');
});

it('sends an arrow from each row of a grid that are all one array', () => {
  const { items, links } = sheets('const grid = Array(3).fill([0, 0]);').last();
  expect([items.length, links.length, distinct(links.map(({ to }) => String(to))).length]).toEqual([
    2, 3, 1,
  ]);
});

it("leaves a caller's strings as text, if a helper only looks at one end of them", () => {
  const steps = sheets(`function isLast(word) { return word[0] === 'z'; }
for (const name of ['ann', 'zed']) isLast(name);`).all();
  expect(distinct(steps.flatMap(({ items }) => items.map(({ item }) => item.names[0])))).toEqual([
    'word',
  ]);
});

it('starts rows that stand one under another at one place', () => {
  const { items } = sheets('const a = [1, 2, 3, 4], longer = [4, 3, 2, 1];\na[0] = longer[0];', {
    width: 380,
    height: 400,
  }).last();
  expect(new Set(items.map(({ rect }) => rect.y)).size).toBe(2);
  expect(new Set(items.map(({ rect, block }) => rect.x + block.left + block.margin)).size).toBe(1);
});

it("draws a run's one table as its fields, though it has a name, and two as boxes", () => {
  const namesWith = (made) =>
    sheets(`class Table {
  name = 'one'; cells = [0, 0];
  put(at) { this.cells[at] = 1; }
}
const a = new Table(), b = ${made};
a.put(1);`)
      .last()
      .items.flatMap(({ item }) => item.names);
  expect(namesWith('0')).toEqual(['a.cells']);
  expect(namesWith('new Table()')).toEqual(['a', 'b']);
});

it('leaves no gap for a caller that is not on the stack', () => {
  const steps = sheets(`function inner() {
  const own = [1, 2];
  return own[0];
}
function outer() {
  const more = [3, 4];
  return inner() + more[0];
}
inner();
outer();`).all();
  const tops = steps.flatMap(({ scopes }) => scopes.filter(({ scope }) => scope.name === 'inner'));
  expect(tops[0].rect.y).toBe(0);
  expect(tops.at(-1).rect.y).toBeGreaterThan(40);
});

it('writes something for each empty row of a table', () => {
  const html = sheets('const rows = [[], [1, 2], []];\nconst at = 1;\nrows[at][at] = 3;')
    .last()
    .html();
  expect(html.match(/is-no-row.*?>\[\]</g)).toHaveLength(2);
});

it('says at each level of a recursion what the next calls its array', () => {
  const steps = sheets(
    'function cut(all) {\n  const rest = all.slice(1);\n  if (rest.length) cut(rest);\n}\ncut([1, 2, 3]);',
    { width: 700, height: 900 },
  ).all();
  const handed = ({ items }) => items.filter(({ item }) => item.names.join() === 'rest,all').length;
  expect(Math.max(...steps.map(handed))).toBe(2);
});

it('takes NaN for itself, and -0 for another value than 0, in a swap and at the end of a queue', () => {
  const swapping = (a, b) =>
    `const t = [${a}, ${b}];\nconst kept = t[0];\nt[0] = t[1];\nt[1] = kept;`;
  expect(swapsOf(sheets(swapping('NaN', 1)))).toEqual(['0-1']);
  expect(swapsOf(sheets(swapping('-0', 0)))).toEqual(['0-1']);
  const { named } = sheets('const q = [NaN, 1];\nq.push(NaN);\nq.shift();').last();
  expect(named('q').block.role).toBe('queue');
});

it('shades nothing between two indices into a list that is being built', () => {
  const run = sheets(`function ugly(t) {
  let p = 0, q = 0;
  while (t.length < 10) {
    t.push(Math.min(2 * t[p], 3 * t[q]));
    if (Math.max(...t) === 2 * t[p]) p++;
    if (Math.max(...t) === 3 * t[q]) q++;
  }
}
ugly([1]);`);
  expect(pointersOf(run, 't')).toEqual(['p', 'q']);
  expect(rangesOf(run, 't')).toEqual([]);
});
