import { expect, it } from 'vitest';
import { bookFile } from '../../../src/components/lesson/build/book-files.ts';
import { colourCode } from '../../../src/components/lesson/build/colour-code.ts';
import { countIn } from '../../../src/components/lesson/build/count-in.ts';
import { regionLines } from '../../../src/components/lesson/build/regions.ts';
import { checkLandmark, runAtBuild } from '../../../src/components/lesson/build/run-at-build.ts';
import { colouredLines, shownLines } from '../../../src/components/views/code/code-file.ts';
import { checkFigureLinks } from '../../../tooling/astro/lesson-figures.ts';

const file = {
  name: 'a.ts',
  text: "import {\n  b,\n} from './b.ts';\n\n// #region all\none;\n  // #region part\n  two;\n  // #endregion\n// #endregion\n",
};
const three = { program: 'hanoi/recursive', input: { discs: 3 } };

it('takes a region without the markers inside it', () => {
  expect(regionLines(file, 'all')).toEqual([5, 7]);
  expect(regionLines(file, 'part')).toEqual([7]);
});

it('starts a listing below its imports', () => {
  expect(shownLines({ ...file, hasRegions: true })).toEqual([5, 7]);
});

it('colours code, and keeps every character', async () => {
  const { text, colours } = await colourCode({
    name: 'a.py',
    text: 'def f(n):\r\n\r\n    return "é" # 1',
  });
  const lines = colouredLines(text, colours);
  expect(lines.map((tokens) => tokens.map(({ text }) => text).join(''))).toEqual(text.split('\n'));
  const kinds = Object.fromEntries(lines.flat().map(({ text, kind }) => [text.trim(), kind]));
  expect(kinds).toMatchObject({ def: 'keyword', f: 'function', '"é"': 'string', '# 1': 'comment' });
});

it('counts from a run', async () => {
  const hanoi = await runAtBuild(three);
  const counts = ['move', 'call moveTower', 'call', 'deepest'].map((what) => countIn(hanoi, what));
  expect(counts).toEqual([7, 15, 16, 5]);
  const arrows = await runAtBuild({ program: 'arrows/stack', input: { down: 3, up: 3 } });
  expect([countIn(arrows, 'push'), countIn(arrows, 'deepest')]).toEqual([37, 16]);
  expect(() => countIn(hanoi, 'moves')).toThrow('no "moves" to count');
});

it('refuses every broken reference, by name', async () => {
  expect(() => regionLines(file, 'gone')).toThrow('a.ts has no region "gone". It has: all, part.');
  await expect(bookFile('hanoi/gone.ts')).rejects.toThrow('no file hanoi/gone.ts');
  await expect(runAtBuild({ program: 'hanoi/gone' })).rejects.toThrow('no program "hanoi/gone"');
  await expect(runAtBuild({ example: 'gone.ts' })).rejects.toThrow('src/lib/examples/gone.ts');
  await expect(runAtBuild({ ...three, input: { discs: 0 } })).rejects.toThrow('from 1 to');
  await expect(checkLandmark(three, 'move 8')).rejects.toThrow('has no step "move 8"');
  const figure = '<figure data-figure id="figure-a">';
  expect(() => checkFigureLinks('x', `${figure}<a href="#figure-b">`)).toThrow('no such figure');
  expect(() => checkFigureLinks('x', figure + figure)).toThrow('two figures');
  const unnamed = '<figure data-figure="hanoi/stack">';
  expect(() => checkFigureLinks('x', unnamed + unnamed)).toThrow('two figures');
});
