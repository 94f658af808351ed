import { expect, it } from 'vitest';
import { usualPanels } from '../../../../src/components/player/usual-panels.ts';
import { trace } from '../../../lib/trace/run-natively.ts';
import { PHONE, pythonSheets, sheets } from './sheets.ts';

/** The pointers into `text` at each step that is about to run a line with `mark` in it. */
const pointersAt = (run, mark) =>
  run
    .all()
    .slice(0, -1)
    .filter(({ line }) => line.includes(mark))
    .map(
      (at) =>
        at
          .aimsOf('text')
          ?.pointers.map(({ name, key }) => `${name}${key}`)
          .join() ?? '',
    );

it('moves along a string with letters that repeat, and starts again with its loop', async () => {
  const run = await pythonSheets(`text = "aab"
for turn in range(2):
    for c in text:
        print(c)
    turn += 0
    for c in text:
        if c == "a": break`);
  expect(pointersAt(run, 'print')).toEqual(['c0', 'c1', 'c2', 'c0', 'c1', 'c2']);
  expect(pointersAt(run, 'turn += 0')).toEqual(['', '']);
}, 60_000);

it('gives each of two nested loops a pointer, under cells that are whole on a phone', () => {
  const run = sheets(
    `function f(text) {
  for (const a of text)
    for (const b of text)
      a.concat(b);
}
f('xx');`,
    PHONE,
  );
  expect(pointersAt(run, 'concat')).toEqual(['a0,b0', 'a0,b1', 'a1,b0', 'a1,b1']);
  const at = run.all().find(({ line }) => line.includes('concat'));
  const { block, rect } = at.named('text');
  expect(block).toMatchObject({ form: 'row', across: 2 });
  expect(rect.x + rect.width).toBeLessThanOrEqual(run.room.width);
  expect(at.html()).toContain('array-pointer');
});

it('leaves as text a string whose letters a cell would split', () => {
  const run = sheets("const text = 'a😀';\nfor (const c of text)\n  c.trim();");
  expect(run.last().named('text')).toBeUndefined();
});

it('shows Variables for a function that only loops over its string', () => {
  const text = "function f(s) {\n  for (const c of s) c.trim();\n}\nf('abc');";
  expect(usualPanels(trace(text), [{ name: 'main.js', text }])).toContain('variables');
});

it('moves along an array too, with values that repeat, and as it grows', async () => {
  const run = await pythonSheets(`text = [5, 5]
for x in text:
    print(x)
    if len(text) < 3: text.append(5)
x += 0`);
  expect(pointersAt(run, 'print')).toEqual(['x0', 'x1', 'x2']);
  expect(pointersAt(run, 'x += 0')).toEqual(['']);
}, 60_000);

it('names a row of a table once, when a loop goes through its rows', () => {
  const run = sheets('const text = [[1, 2], [3, 4]];\nfor (const row of text)\n  row.join();');
  expect(pointersAt(run, 'join')).toEqual(['row0', 'row1']);
});

it('follows only the loop that last set its variable', async () => {
  const run = await pythonSheets(`text = [5, 1, 5, 2]
for x in text:
    if x == 5: break
for x in text:
    print(x)
pass`);
  expect(pointersAt(run, 'print')).toEqual(['x0', 'x1', 'x2', 'x3']);
}, 60_000);
