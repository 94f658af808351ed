// One program, since each start of the compiler costs seconds. A comment marks each step looked at.
import { beforeAll, describe, expect, it } from 'vitest';
import { cDialect } from '../../../../src/components/player/c/dialect.ts';
import { stepReader } from '../../../../src/components/player/read-step.ts';
import { dialects, momentAt, shapeFinders } from '../../../../src/components/views/moment.ts';
import { callPile } from '../../../../src/components/views/stack/CallStackView.tsx';
import { routeLinks } from '../../../../src/components/views/variables/route.ts';
import { runCode } from '../../../../src/lib/engines/node.ts';
import { findShapes } from '../../../../src/lib/shapes/find-shapes.ts';
import { PHONE, sheetsOf } from './sheets.ts';

const TEXT = `#include <stdlib.h>
#include <string.h>
struct P { int x, y; };
typedef struct { int items[100]; int top; } Stack;
typedef struct Node { int key; int spare; struct Node *next; } Node;
void swap(int *x, int *y) {
  int t = *x;
  *x = *y; // swapping
  *y = t;
}
int sum(int cells[], int n) {
  int total = 0;
  for (int i = 0; i < n; i++)
    total += cells[i]; // summing
  return total;
}
void push(Stack *s, int v) {
  s->items[++s->top] = v;
  return; // pushed
}
void put(int cells[], int *top) {
  cells[++(*top)] = 9;
  return; // put
}
int *lost(void) {
  int local = 1;
  return &local;
}
void plain(void) {
  int a = 1, b = 2;
  int c;
  int *p = &a; // declared
  int **pp = &p;
  swap(&a, &b);
  struct P s = {1, 2};
  struct P *q = &s;
  int *field = &s.y; // aliased
  if (q)
    c = 1; // tested
  struct P all[2] = {{1, 2}, {3, 4}};
  struct P *best = &all[1];
  int *dead = lost();
  return; // dangling
}
void arrays(void) {
  int nums[3] = {4, 5, 6};
  int *end = nums + 3;
  sum(nums, 3); // past
  char word[200];
  strcpy(word, "hi");
  char *at = word + 2; // copied
  while (*at)
    at++;
  int *h = malloc(16); // scanned
  h += 2;
  free(h - 2); // moved
  Stack st; // freed
  st.top = -1;
  push(&st, 7);
  int last = 0;
  put(nums, &last);
}
void list(void) {
  Node *head = NULL;
  for (int i = 1; i <= 3; i++) {
    Node *n = malloc(sizeof(Node));
    n->key = i;
    n->next = head; // keyed
    head = n;
  }
  head->next->key = 2;
  Node **link = &head->next; // rekeyed
  Node *old = *link; // linked
  *link = old->next;
  free(old);
  return; // dropped
}
int main(void) {
  plain();
  arrays();
  list();
  exit(0);
}`;
const files = [{ name: 'main.c', text: TEXT }];
const run = (text, options = {}) =>
  runCode({ language: 'c', files: [{ name: 'main.c', text }], entry: { file: 'main.c' } }, options);

let recording;
let sheets;
beforeAll(async () => {
  dialects.c = cDialect;
  recording = await run(TEXT);
  shapeFinders.set(recording, findShapes);
  sheets = sheetsOf(recording, 'main.c', TEXT, { width: 700, height: 900 });
}, 120_000);

function stepAt(mark) {
  const line = TEXT.split('\n').findIndex((each) => each.endsWith(`// ${mark}`)) + 1;
  const steps = Array.from({ length: recording.length }, (_, step) => step);
  return steps.find((step) => recording.positionAt(step).line === line);
}
const at = (mark) => sheets.at(stepAt(mark));
const chip = (mark, name) =>
  at(mark)
    .scopes.flatMap(({ chips }) => chips)
    .find((each) => each.name === name);
const sentence = (step) => stepReader(recording, files)(step, step).sentence;

describe('the Variables panel', () => {
  it("leads arrows to a caller's variables, and from pointer to pointer", () => {
    expect(['x', 'y', 'pp', 'p'].map((name) => chip('swapping', name).arrow.to.name)).toEqual([
      'a',
      'b',
      'p',
      'a',
    ]);
    expect(at('swapping').links).toHaveLength(4);
  });

  it('draws a pointer to a struct as an arrow, and never as a second name', () => {
    expect(chip('tested', 'q')).toMatchObject({
      text: '&s',
      arrow: { to: { names: ['s'] }, at: [] },
    });
    expect(chip('tested', 'field').arrow).toMatchObject({ to: { names: ['s'] }, at: [1] });
  });

  it("marks a caller's array by the indices of the function that points at it", () => {
    expect(chip('summing', 'cells').arrow.to.names).toEqual(['nums']);
    expect(at('summing').aimsOf('nums').pointers[0]).toMatchObject({ name: 'i', key: 0 });
    expect(at('put').aimsOf('nums').pointers).toContainEqual(
      expect.objectContaining({ name: '*top', key: 1 }),
    );
    expect(at('pushed').aimsOf('st.items').pointers).toMatchObject([{ name: 'top', key: 0 }]);
  });

  it('draws an array of structs as a table, with an arrow to a row', () => {
    expect(at('dangling').named('all').block.form).toBe('grid');
    expect(chip('dangling', 'best')).toMatchObject({ text: '&all[1]', arrow: { at: [1] } });
  });

  it('outlines the place just past the end', () => {
    expect(chip('past', 'end').arrow.at).toEqual([3]);
    expect(at('past').links.filter(({ ghost }) => ghost)).toHaveLength(1);
  });

  it('shows the letters of a long buffer, its end, and few of its unset cells', () => {
    expect(at('copied').named('word').item.object.size).toBe(4);
    expect(at('copied').html()).toMatch(/200 cells.*>h<.*>i<.*>\\0<.*aria-label="not set"/);
  });

  it('keeps a block that only its middle is pointed at, and shows what is dead', () => {
    expect(chip('moved', 'h').arrow).toMatchObject({
      to: { names: ['heap'] },
      at: [2],
      isDead: false,
    });
    expect(chip('freed', 'h')).toMatchObject({
      look: 'dead',
      arrow: { to: { memory: { note: 'freed' } } },
    });
    expect(chip('dangling', 'dead')).toMatchObject({
      look: 'dead',
      text: '&local (gone)',
      arrow: undefined,
    });
  });

  it('leads every arrow round the boxes, on a phone too', () => {
    const steps = [...sheets.all(), ...sheetsOf(recording, 'main.c', TEXT, PHONE).all()];
    for (const { links, boxes } of steps) {
      for (const points of routeLinks(links, boxes)) {
        const isInBox = ([x, y]) =>
          boxes.some(
            (box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height,
          );
        const corners = points.slice(1, -1);
        const middles = corners
          .slice(1)
          .map(([x, y], index) => [(x + corners[index][0]) / 2, (y + corners[index][1]) / 2]);
        expect(middles.filter(isInBox)).toEqual([]);
      }
    }
  });
});

it('finds a list of malloc nodes, though one field is never set', () => {
  const { structures } = findShapes(recording);
  expect(structures.map(({ kind, nodes, fields }) => [kind, nodes.length, fields])).toEqual([
    ['list', 3, ['next']],
  ]);
  expect(chip('linked', 'link').text).toBe('&‹3›->next');
});

it('writes pointers, strings and unset values in a frame', () => {
  const fieldsAt = (mark) =>
    Object.fromEntries(
      callPile(momentAt(recording, stepAt(mark)), {})
        .row(0)
        .fields.map(({ name, text }) => [name, text]),
    );
  expect(fieldsAt('aliased')).toMatchObject({ c: '?', s: '{x=1, y=2}', q: '&s', pp: '&p' });
  expect(fieldsAt('copied')).toMatchObject({ word: '"hi"', end: '&nums[3]' });
  expect(fieldsAt('summing').cells).toBe('→nums');
  expect(fieldsAt('dropped').old).toBe('‹2› (freed)');
});

it.each([
  ['declared', '`c` has no value yet'],
  ['aliased', '`q` points to `s`'],
  ['tested', '`q` is not `NULL`, which counts as true'],
  ['dangling', '`dead` points into a frame that has gone'],
  ['past', '`end` points just past the end of `nums`'],
  ['copied', '`word` is now `"hi"`'],
  ['scanned', "`*at` is `'\\0'`, which counts as false"],
  ['freed', 'The block at `h - 2` was freed'],
  ['keyed', '`n->key` is now `1`'],
  ['rekeyed', '`head->next->key` is now `2`'],
  ['pushed', '`s->items[0]` is now `7`'],
])('says what happened before the line marked %s', (mark, words) => {
  expect(sentence(stepAt(mark))).toContain(words);
});

it('says what a pointer changed in a caller, and that exit ends the program', () => {
  expect(sentence(stepAt('swapping') + 1)).toContain('`a` in `plain` is now `2`');
  expect(sentence(stepAt('swapping') + 2)).toMatch(
    /^`b` in `plain` is now `1`; then `swap\(&a, &b\)` is finished/,
  );
  expect(sentence(recording.length - 1)).toContain('`exit` ends it');
});

it('blames a scanf that reads nothing for the loop that it is in', async () => {
  const text =
    '#include <stdio.h>\nint main(void) {\n  int n = 0;\n  while (n != 4)\n    scanf("%d", &n);\n}';
  const { outcome } = await run(text, { limits: { steps: 2000 } });
  expect(outcome.problem.explanation).toContain('The `scanf` on line 5 kept finding nothing');
}, 60_000);

it('draws only the used corner of a large table, with MAX for INT_MAX', async () => {
  const text = `#include <limits.h>
int cost[100][100];
int main(void) {
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 5; j++) cost[i][j] = i == j ? INT_MAX : i + j;
}`;
  const last = sheetsOf(await run(text), 'main.c', text, PHONE).last();
  expect(last.named('cost').block).toMatchObject({ form: 'grid', down: 4, across: 5 });
  expect(last.html().match(/>MAX</g)).toHaveLength(4);
});

it('draws adjacency lists once, as rows, and a name in a struct with its end', async () => {
  const text = `#include <stdlib.h>
typedef struct Edge { int to; struct Edge *next; } Edge;
typedef struct { Edge *first; } List;
typedef struct { char name[8]; int age; } Person;
List lists[3];
void join(int from, int to) {
  Edge *edge = malloc(sizeof(Edge));
  edge->to = to;
  edge->next = lists[from].first;
  lists[from].first = edge;
}
int main(void) {
  Person ann = {"Ann", 30};
  join(0, 1);
  join(0, 2);
  join(2, 1);
  return ann.age - 30;
}`;
  const own = await run(text);
  shapeFinders.set(own, findShapes);
  const [{ chains }] = findShapes(own).structures;
  expect(chains.map(({ length }) => length - 1)).toEqual([2, 0, 1]);
  const { scopes, items, html } = sheetsOf(own, 'main.c', text, PHONE).at(own.length - 3);
  expect(items.map(({ item }) => item.names[0])).toEqual(['ann']);
  expect(scopes.flatMap(({ chips }) => chips)).toEqual([]);
  expect(html()).toContain('Ann\\0');
}, 60_000);

it('lets go of the nodes that only a freed table led to', async () => {
  const own = await run(`#include <stdlib.h>
typedef struct Node { int key; struct Node *next; } Node;
void put(Node **table, int key) {
  Node *node = malloc(sizeof(Node));
  node->key = key;
  node->next = table[key % 2];
  table[key % 2] = node;
}
int main(void) {
  Node **table = calloc(2, sizeof(Node *));
  for (int key = 0; key < 4; key++) put(table, key);
  Node *kept = table[0];
  free(table);
  return kept->key - 2;
}`);
  const { nodes } = findShapes(own).structures[0];
  const reachedAt = (line) => {
    const steps = Array.from({ length: own.length }, (_, step) => step);
    const step = steps.find((each) => own.positionAt(each).line === line);
    const reached = nodes.filter(({ cell, end }) => !cell && step < end);
    return reached.map(({ labels }) => labels.at(-1).text).sort();
  };
  expect(reachedAt(13)).toEqual(['0', '1', '2', '3']);
  expect(reachedAt(14)).toEqual(['0', '2']);
}, 60_000);

describe('a run in which arrows would be a tangle', () => {
  const text = `#include <stdlib.h>
typedef struct { int *cells; int count; } Heap;
typedef struct { int items[8]; int front, rear; } Queue;
void rise(Heap *heap, int at) {
  int up = (at - 1) / 2;
  if (at == 0 || *(heap->cells + at) <= *(heap->cells + up)) return;
  int held = *((heap->cells) + at); // rising
  *(heap->cells + at) = *(heap->cells + up);
  *(heap->cells + up) = held;
  rise(heap, up);
}
void bump(int *count, int *cell) {
  *count += *cell; // bumping
}
void join(Queue *queue, int from[], int at) {
  queue->items[queue->rear++] = from[at];
  bump(&queue->front, &from[at]); // joined
}
int main(void) {
  int given[7] = {1, 2, 3, 4, 5, 6, 7}, total = 0;
  Heap *most = malloc(sizeof(Heap));
  most->cells = malloc(9 * sizeof(int));
  most->count = 0;
  for (int i = 0; i < 7; i++) {
    most->cells[most->count++] = given[i];
    rise(most, i);
  }
  Queue line = {{0}, 0, 0};
  join(&line, given, 1);
  bump(&total, given + 3);
  bump(&total, most->cells + 1);
  free(most->cells);
  free(most); // emptied
  return 0; // over
}`;
  let steps;
  beforeAll(async () => {
    steps = sheetsOf(await run(text), 'main.c', text, { width: 700, height: 1200 }).all();
  }, 60_000);
  const marked = (mark) => steps.filter(({ line }) => line?.endsWith(`// ${mark}`));
  const chipsOf = ({ scopes }) =>
    Object.fromEntries(scopes.flatMap(({ chips }) => chips.map((chip) => [chip.name, chip])));

  it('names arrays by the pointers to their starts, and draws a struct as its fields', () => {
    const [joined] = marked('joined');
    expect(joined.items.map(({ item }) => item.names).sort()).toEqual([
      ['given', 'from'],
      ['line.items', 'queue->items'],
      ['most->cells'],
    ]);
    expect(joined.links).toEqual([]);
    expect(chipsOf(joined)).toMatchObject({
      'line.rear': { text: '1' },
      'most->count': { text: '7' },
      queue: { text: '&line' },
    });
    expect(joined.aimsOf('line.items').pointers).toMatchObject([{ name: 'rear', key: 1 }]);
  });

  it('keeps the arrows to a cell and to a field, and gives a plain variable by name', () => {
    const [first, second] = marked('bumping').map(chipsOf);
    expect(first.count.arrow.to.name).toBe('line.front');
    expect(first.cell.arrow).toMatchObject({ to: { names: ['given', 'from'] }, at: [1] });
    expect(second.count).toMatchObject({ text: '&total', arrow: undefined });
  });

  it('takes a sum with a pointer for an index, and so finds the heap', () => {
    const [rising] = marked('rising');
    const { pointers, heapRoot, range } = rising.aimsOf('most->cells');
    expect(pointers).toContainEqual(expect.objectContaining({ name: 'at', key: 1 }));
    expect([heapRoot, range]).toEqual([0, [0, 1]]);
  });

  it('marks a cell of a heap that a pointer leads to, and leads no arrow over its tree', () => {
    const last = marked('bumping').at(-1);
    expect(chipsOf(last).cell).toMatchObject({ text: '&most->cells[1]', arrow: undefined });
    expect(last.aimsOf('most->cells').pointers).toContainEqual(
      expect.objectContaining({ name: 'cell', key: 1, hasArrow: false }),
    );
  });

  it('still shows what was freed', () => {
    expect(marked('emptied')[0].named('most->cells').item.memory.note).toBe('freed');
    expect(chipsOf(marked('over')[0]).most).toMatchObject({ text: 'freed', look: 'dead' });
  });
});

it('tells a write by the name on the left of its line', async () => {
  const text = `int main(void) {
  int big[4] = {1, 2, 3, 4};
  int *p = big;
  big[3] = p[0];
  p[2] = big[1];
  return 0;
}`;
  const own = await run(text);
  const read = stepReader(own, [{ name: 'main.c', text }]);
  const told = Array.from({ length: own.length }, (_, step) => read(step, step).sentence).join();
  expect(told).toContain('`big[3]` is now `1`');
  expect(told).toContain('`p[2]` is now `2`');
}, 60_000);

describe('names and markers that could be taken for others', () => {
  const text = `#include <stdlib.h>
typedef struct { int *cells; int top; } Stack;
int size(int cells[]) { return cells[0]; }
void push(Stack *a, int value) {
  a->cells[a->top++] = value; // pushing
}
void pour(Stack *a, Stack *b) { push(b, a->cells[a->top]); }
void copy(Stack own) {
  own.top = 2;
  own.cells[own.top] = 1; // copied
}
int add(int one[], int two[]) {
  int sum = 0;
  for (int i = 0; i < size(one); i++) sum += one[i]; // adding
  for (int i = 0; i < 2; i++) sum += two[i];
  return sum;
}
int main(void) {
  int x[3] = {3, 1, 1}, y[3] = {0};
  Stack a = {calloc(3, 4), 0}, b = {calloc(3, 4), 0};
  pour(&a, &b);
  copy(a);
  int *held = a.cells;
  b.cells = held;
  add(x, y); // swapped
}`;
  let [own, steps] = [];
  beforeAll(async () => {
    own = await run(text);
    steps = sheetsOf(own, 'main.c', text, { width: 700, height: 1200 }).all();
  }, 60_000);
  const marked = (mark) => steps.filter(({ line }) => line?.endsWith(`// ${mark}`));

  it("gives a name to the running frame's array alone", () => {
    const called = marked('pushing')[0].items.filter(({ item }) => item.names.includes('a->cells'));
    expect(called.map(({ item }) => item.names[0])).toEqual(['b.cells']);
  });

  it("marks a shared array by the running frame's struct", () => {
    expect(marked('copied')[0].aimsOf('a.cells').pointers).toMatchObject([{ name: 'top', key: 2 }]);
  });

  it("keeps a loop's index to its own array, though its test makes a call", () => {
    const namesOn = (name) => marked('adding').flatMap((at) => at.aimsOf(name)?.pointers ?? []);
    expect(namesOn('x').length).toBeGreaterThan(0);
    expect(namesOn('y')).toEqual([]);
  });

  it('tells a block by another pointer to it', () => {
    const step = steps.indexOf(marked('swapped')[0]);
    expect(stepReader(own, [{ name: 'main.c', text }])(step, step).sentence).toContain(
      '`b.cells` now points where `held` does',
    );
  });
});

it('names a table on the heap once a second array has an arrow', async () => {
  const namesWith = async (parameter, argument) => {
    const text = `#include <stdlib.h>
int fill(${parameter}) {
  int **table = malloc(2 * sizeof(int *));
  for (int i = 0; i < 2; i++) table[i] = calloc(2, sizeof(int));
  for (int i = 0; i < 2; i++) table[i][i] = ${argument && 'given[i] +'} 1;
  return 0;
}
int main(void) { int given[2] = {0}; fill(${argument}); }`;
    const steps = sheetsOf(await run(text), 'main.c', text, PHONE).all();
    return steps
      .findLast(({ line }) => line.includes('return 0'))
      .items.map(({ item }) => item.names[0]);
  };
  expect(await namesWith('void', '')).toContain('heap');
  expect(await namesWith('int given[]', 'given')).toContain('table');
}, 60_000);

it("takes a heap's first, short array for a heap, but not another struct's array of that name", async () => {
  const text = `#include <stdlib.h>
typedef struct { int *items; int size; } List;
void add(List *q, int v) { q->items[q->size++] = v; }
void rise(List *q) {
  for (int i = q->size - 1; i > 0 && q->items[i] < q->items[(i - 1) / 2]; i = (i - 1) / 2) {
    int up = (i - 1) / 2, held = q->items[i];
    q->items[i] = q->items[up];
    q->items[up] = held;
  }
}
int cross(List *pile, List *line) { return pile->size + line->size; }
int main(void) {
  List *pile = calloc(1, sizeof(List)), *line = calloc(1, sizeof(List));
  pile->items = malloc(8), line->items = malloc(32);
  for (int v = 7; v > 0; v--) {
    if (v == 5) pile->items = realloc(pile->items, 32);
    add(pile, v);
    add(line, v);
    rise(pile);
  }
  cross(line, pile);
}`;
  const steps = sheetsOf(await run(text), 'main.c', text, { width: 700, height: 1200 }).all();
  const rootsOf = (name) =>
    steps.filter(({ line }) => line?.includes('rise(pile)')).map((at) => at.aimsOf(name)?.heapRoot);
  expect(rootsOf('pile->items')).toEqual(Array(7).fill(0));
  expect(rootsOf('line->items')).toEqual(Array(7).fill(undefined));
  const { chips } = steps.find(({ line }) => line?.startsWith('int cross')).scopes.at(-1);
  expect(chips.map(({ text }) => text)).toEqual(['heap', 'heap']);
}, 60_000);

it('has no cells for a row that was never made, no idle `argv`, and global indices in any function', async () => {
  const text = `#include <stdlib.h>
int ring[4], head, tail; // it's global
void put(int x) {
  ring[tail++] = x; // putting
}
int get(void) { return ring[head++]; }
int main(int argc, char *argv[]) {
  int **rows = malloc(12 * sizeof *rows);
  for (int i = 0; i < 2; i++) {
    rows[i] = calloc(3, sizeof(int));
    put(argc);
    rows[i][i] = get(); // it's back
  }
  return 0; // made
}`;
  const steps = sheetsOf(await run(text), 'main.c', text, { width: 700, height: 900 }).all();
  const [putting, made] = ['putting', 'made'].map((mark) =>
    steps.find(({ line }) => line?.endsWith(mark)),
  );
  expect(
    putting
      .aimsOf('ring')
      .pointers.map(({ name }) => name)
      .sort(),
  ).toEqual(['head', 'tail']);
  const html = made.html();
  expect([html.includes('argc='), html.includes('argv')]).toEqual([true, false]);
  expect(html.match(/is-no-row/g)).toHaveLength(2);
  expect(html).toContain('12 rows');
}, 60_000);

it('draws all of a segment tree, though `n` counts only its leaves', async () => {
  const text = `int n = 6, given[] = {5, 3, 8, 6, 1, 4}, sums[16], most[16];
int add(int v, int lo, int hi) {
  if (lo == hi) return sums[v] = given[lo];
  sums[v] = add(2 * v, lo, (lo + hi) / 2) + add(2 * v + 1, (lo + hi) / 2 + 1, hi);
  return sums[v];
}
void build(int v, int lo, int hi) {
  if (lo == hi) {
    most[v] = given[lo];
    return;
  }
  build(2 * v, lo, (lo + hi) / 2);
  build(2 * v + 1, (lo + hi) / 2 + 1, hi);
  most[v] = most[2 * v] > most[2 * v + 1] ? most[2 * v] : most[2 * v + 1];
}
int main(void) {
  add(1, 0, n - 1);
  build(1, 0, n - 1);
}`;
  const last = sheetsOf(await run(text), 'main.c', text, { width: 700, height: 900 }).last();
  for (const name of ['sums', 'most'])
    expect(last.aimsOf(name)).toMatchObject({ heapRoot: 1, range: undefined });
}, 60_000);
