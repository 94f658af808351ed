import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/common/input-error.ts';
import { notebookFromJupyter } from '../../../src/lib/notebook/jupyter/read.ts';
import { notebookToJupyter } from '../../../src/lib/notebook/jupyter/write.ts';
import { withoutIds } from './notebooks.ts';

const code = (source, more) => ({ cell_type: 'code', source, metadata: {}, outputs: [], ...more });
const open = (cells, metadata = {}, more = {}) =>
  notebookFromJupyter('Week 1.ipynb', JSON.stringify({ nbformat: 4, metadata, cells, ...more }));

test('the frozen sample opens with its title, board, arguments and input', () => {
  const text = readFileSync('test/formats/notebook-v2.ipynb', 'utf8');
  const { notebook, remarks } = notebookFromJupyter('x.ipynb', `\ufeff${text}`);
  expect(remarks).toEqual([]);
  expect(withoutIds(notebook)).toEqual({
    title: 'Towers',
    language: 'python',
    input: 'Ada\n',
    isInputEnded: true,
    cells: [
      { kind: 'text', text: 'Two *discs*.' },
      {
        kind: 'code',
        text: 'pegs = [[2, 1], [], []]\ndef top(peg): return pegs[peg][-1]',
        board: { puzzle: 'hanoi', variable: 'pegs' },
        call: { name: 'top', args: ['0'] },
      },
    ],
  });
  expect(JSON.parse(notebookToJupyter(notebook)).cells).toEqual(JSON.parse(text).cells);
});

test('any notebook comes back from its file as it was', () => {
  const pieces = fc.constantFrom(
    '\n',
    '```',
    'raw\n',
    '%time ',
    '!',
    'import x',
    '"""',
    '(',
    'é',
    ' ',
  );
  const text = fc.array(pieces).map((parts) => parts.join(''));
  const notebook = fc.record({
    title: text,
    language: fc.constantFrom('python', 'javascript', 'typescript'),
    input: text,
    cells: fc.array(fc.record({ kind: fc.constantFrom('code', 'text'), text })),
  });
  fc.assert(
    fc.property(notebook, (saved) => {
      expect(withoutIds(notebookFromJupyter('a', notebookToJupyter(saved)).notebook)).toEqual(
        saved,
      );
    }),
    { seed: 13 },
  );
});

test('magics and packages are named with their cells, and so is what was dropped', () => {
  const { notebook, remarks } = open([
    { cell_type: 'markdown', source: '![](attachment:a.png)', attachments: { 'a.png': {} } },
    code(['%matplotlib inline\r\n', 'import os, numpy as np'], { outputs: [{}] }),
    code('from numpy.linalg import det\nlen?'),
  ]);
  expect(notebook.title).toBe('Week 1');
  expect(notebook.cells[1].text).toBe('%matplotlib inline\nimport os, numpy as np');
  expect(remarks).toEqual(
    [
      /^Cell 1: `%matplotlib`/,
      /^Cells 1 and 2: `numpy`/,
      /^Cell 2: `len\?`/,
      /1 attached/,
      /outputs/,
    ].map((words) => expect.stringMatching(words)),
  );
});

test('a raw cell is shown as it is, and saved as a raw cell again', () => {
  const { notebook } = open([{ cell_type: 'raw', source: '```\n*a*' }]);
  expect(notebook.cells[0]).toMatchObject({ kind: 'text', text: '````raw\n```\n*a*\n````' });
  expect(JSON.parse(notebookToJupyter(notebook)).cells).toMatchObject([
    { cell_type: 'raw', source: ['```\n', '*a*'] },
  ]);
});

test('format 3 opens', () => {
  const cells = [
    { cell_type: 'heading', level: 2, source: ['Sums'] },
    { cell_type: 'code', language: 'python', input: ['1 + 1'] },
  ];
  const { notebook } = open(undefined, {}, { nbformat: 3, worksheets: [{ cells }] });
  expect(notebook.cells.map(({ text }) => text)).toEqual(['## Sums', '1 + 1']);
});

test.each([
  [{ kernelspec: { name: 'deno', language: 'typescript' } }, '', 'typescript'],
  [{ language_info: { name: 'javascript' } }, '', 'javascript'],
  [{ kernelspec: { name: 'my-course' } }, 'print(1)', 'python'],
  [{}, 'console.log(1)', 'javascript'],
  [{}, 'x = 1', 'python'],
])('%j with %j is %s', (metadata, source, language) => {
  expect(open([code(source)], metadata).notebook.language).toBe(language);
});

test.each([
  [() => open([], { kernelspec: { name: 'ir', language: 'R' } }), 'is in R,'],
  [() => open([], {}, { nbformat: 5 }), 'format 5'],
  [() => open([code('1'), code(7)]), 'cells.1.source'],
  [() => open([], { stackbook: { version: 99 } }), '99'],
  [() => open(Array(201).fill(code('1'))), '200 cells'],
])('a file that cannot be opened says why (%#)', (attempt, words) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(words);
});
