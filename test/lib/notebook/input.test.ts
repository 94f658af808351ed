import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { notebookFromFile, notebookToFile } from '../../../src/lib/notebook/file.ts';
import { notebookFromCode, notebookToCode } from '../../../src/lib/notebook/link.ts';
import { addInput, endInput, rewindInput } from '../../../src/lib/trace/typed-input.ts';
import { notebookOf } from './notebooks.ts';

const blank = notebookOf('python', 'input()');

test('the frozen notebook keeps its input, through a file and a link', () => {
  const opened = notebookFromFile('a.json', readFileSync('test/formats/notebook-v2.json', 'utf8'));
  expect(opened).toMatchObject({ input: '2\n\nдва\n', isInputEnded: true });
  expect(opened.cells).toHaveLength(3);
  expect(notebookFromFile('a.json', notebookToFile(opened))).toEqual(opened);
  expect(notebookFromCode(notebookToCode(opened))).toEqual(opened);
});

test.each([
  ['', '\n'],
  ['a', 'a\n'],
  ['a\r\nb\r\n', 'a\nb\n'],
  ['a\n\n', 'a\n\n'],
])('sending %j gives %j', (typed, input) => {
  expect(addInput(typed)(blank).input).toBe(input);
});

test('the end of input sends what is in the field, and no empty line', () => {
  expect(endInput('a')(blank)).toMatchObject({ input: 'a\n', isInputEnded: true });
  expect(endInput('')(blank).input).toBeUndefined();
});

test('rewinding opens the input again', () => {
  const rewound = rewindInput(2)(endInput('a\nb')(blank));
  expect([rewound.input, rewound.isInputEnded]).toEqual(['a\n', undefined]);
});
