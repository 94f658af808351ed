import { expect, it } from 'vitest';
import { runCode } from '../../../../src/lib/engines/node.ts';
import { LAPTOP, PHONE, pythonSheets, sheets, sheetsOf } from './sheets.ts';

/** The text of each cell of the first table, row by row. */
const rowsIn = (html) =>
  html
    .match(/<tbody>.*?<\/tbody>/s)[0]
    .split('<tr')
    .slice(1)
    .map((row) => [...row.matchAll(/class="slot[^>]*>([^<]*)/g)].map(([, text]) => text).join(' '));
const pointersOf = (at, name) =>
  at
    .aimsOf(name)
    .pointers.map(({ name, axis, key }) => `${name} ${['row', 'column'][axis]} ${key}`)
    .sort();
const stepsAt = (run, mark) => run.all().filter(({ line }) => line?.includes(mark));

const filling = (setUp, index) => `const t = Array(6).fill(0), w = 3;
const at = (x, y) => x + w * y;
for (let r = 0; r < 2; r++)
  for (let c = 0; c < w; c++) {
    ${setUp}
    t[${index}] = 10 * r + c; // filling
  }`;

it.each([
  ['', 'r * w + c'],
  ['', 'c + (3 * r)'],
  ['const k = r * w + c;', 'k'],
  ['', 'at(c, r)'],
  ['const k = at(c, r);', 'k'],
])('draws an array in rows, and points at a row and a column: %s t[%s]', (setUp, index) => {
  const run = sheets(filling(setUp, index), PHONE);
  expect(rowsIn(run.last().html())).toEqual(['0 1 2', '10 11 12']);
  expect(run.last().html()).toContain('in rows of 3');
  expect(pointersOf(stepsAt(run, '// filling').at(-2), 't')).toEqual(['c column 1', 'r row 1']);
});

it('marks the cells read for the one written, and has the words along its sides', async () => {
  const run = await pythonSheets(`def shared(a, b):
    m = len(b) + 1
    t = [0] * ((len(a) + 1) * m)
    for i in range(1, len(a) + 1):
        for j in range(1, m):
            if a[i - 1] == b[j - 1]:
                t[i * m + j] = t[(i - 1) * m + j - 1] + 1
            else:
                t[i * m + j] = max(t[(i - 1) * m + j], t[i * m + j - 1])
    return t[-1]
shared("on", "one")`);
  const filled = run.all().findLast((at) => at.html().includes('is-touched is-current'));
  const html = filled.html();
  expect(rowsIn(html)).toEqual(['0 0 0 0', '0 1 1 1', '0 1 2 2']);
  expect(html.match(/is-touched is-waiting/g)).toHaveLength(2);
  expect([...html.matchAll(/<i>(\w) <\/i>/g)].map(([, letter]) => letter).join('')).toBe('oneon');
}, 60_000);

it('puts a plain index at its row and its column', () => {
  const run = sheets(`function show(board) {
  for (let k = 0; k < 4; k++)
    board[k]; // walking
}
const first = [1, 2, 3, 4];
for (let r = 0; r < 2; r++) for (let c = 0; c < 2; c++) first[r * 2 + c]++;
show(first);`);
  expect(pointersOf(stepsAt(run, '// walking')[2], 'first')).toEqual(['k column 0', 'k row 1']);
});

it('is still a table when a mistake goes past the end of a row', () => {
  const run = sheets(`const t = Array(24).fill(0);
for (let r = 0; r < 3; r++) for (let c = 0; c <= 8; c++) t[r * 8 + c] = r;`);
  expect(run.last().named('t').block).toMatchObject({ form: 'grid', across: 8 });
});

it.each([
  'for (let i = 0; i < 4; i++) t[i] = t[2 * i + 1] + t[2 * i];',
  'for (let i = 0; i < 2; i++) for (let k = 1; k <= 4; k++) t[4 * i + k]++;',
  'for (let i = 1; i < 3; i++) for (let j = 0; j < 3; j++) t[i * i + j]++;',
  'for (let i = 0; i < 3; i++) for (let j = 0; j < 3; j++) t[i + j]++;',
])('leaves as a row an array that is indexed in another way: %s', (loop) => {
  const run = sheets(`const t = Array(9).fill(0);\n${loop}`);
  expect(run.last().named('t').block.form).toBe('row');
});

it("follows C's sums of pointers, and leaves out the rows that a run never uses", async () => {
  const text = `void fill(int *t, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      *(t + i * n + j) = i + j; // filling
}
int cells[100];
int main(void) {
  fill(cells, 3);
  return 0; // filled
}`;
  const files = [{ name: 'main.c', text }];
  const recording = await runCode({ language: 'c', files, entry: { file: 'main.c' } });
  const run = sheetsOf(recording, 'main.c', text, LAPTOP);
  expect(rowsIn(stepsAt(run, '// filled')[0].html())).toEqual(['0 1 2', '1 2 3', '2 3 4']);
  expect(pointersOf(stepsAt(run, '// filling')[5], 'cells')).toEqual(['i row 1', 'j column 2']);
}, 60_000);

const MAKE = `function make(h, w) {
  const t = Array(h * w).fill(0);
  for (let r = 0; r < h; r++)
    for (let c = 0; c < w; c++)
      t[r * w + c] = w; // filling
}`;

it.each([
  ['of one column or one row', 'make(2, 3);\nmake(4, 1);\nmake(1, 5);'],
  ['in a run that is only sampled', 'for (let n = 2; n <= 11; n++) make(n, n);'],
])('gives no table the width of another: %s', (_, calls) => {
  const run = sheets(`${MAKE}\n${calls}`);
  const widths = stepsAt(run, '// filling').map(({ moment, named }) => [
    moment.snapshot.frame(0).variables.find(({ name }) => name === 'w').value,
    named('t').item.width,
  ]);
  expect(widths.filter(([own, drawn]) => drawn !== undefined && drawn !== own)).toEqual([]);
  expect(widths.filter(([, drawn]) => drawn).length).toBeGreaterThan(0.7 * widths.length);
});

it('points by a plain index too, and draws a later list of that name as a row', () => {
  const run = sheets(`let t = [1, 2, 3, 4, 5, 6];
for (let r = 0; r < 2; r++) for (let c = 0; c < 3; c++) t[r * 3 + c]++;
for (let k = 0; k < 6; k++)
  t[k]++; // walking
t = [9, 8, 7, 6, 5];`);
  expect(pointersOf(stepsAt(run, '// walking')[5], 't')).toEqual(['k column 2', 'k row 1']);
  expect(run.last().named('t').block.form).toBe('row');
});

it.each([
  [1, undefined],
  [400, 2],
])('lends a width to a list of the same size only in a long run: %i turns', (turns, width) => {
  const run = sheets(`let t = [1, 2, 3, 4];
for (let r = 0; r < 2; r++) for (let c = 0; c < 2; c++) t[r * 2 + c]++;
for (let turn = 0; turn < ${turns}; turn++) t = t.slice();`);
  expect(run.last().named('t').item.width).toBe(width);
});
