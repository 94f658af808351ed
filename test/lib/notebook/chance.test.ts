import { expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { reseed } from '../../../src/lib/notebook/chance.ts';
import { notebookFromCode, notebookToCode } from '../../../src/lib/notebook/link.ts';
import { notebookOf } from './notebooks.ts';

test.each([
  ['javascript', 'main.js', 'console.log(Math.random())'],
  ['python', 'main.py', 'import random\nprint(random.random())'],
])(
  'in %s, a seed gives its own numbers, and leaves nothing behind',
  async (language, name, text) => {
    const drawn = [];
    for (const seed of [undefined, 1, 2, 1, undefined]) {
      drawn.push(
        (await runCode({ language, files: [{ name, text }], entry: { file: name }, seed })).output,
      );
    }
    expect(drawn.map((output) => drawn.indexOf(output))).toEqual([0, 1, 2, 1, 0]);
  },
);

test('a seed travels in a link', () => {
  const notebook = reseed()(notebookOf('python', 'import random'));
  expect(notebook.seed).toBeGreaterThan(0);
  expect(notebookFromCode(notebookToCode(notebook)).seed).toBe(notebook.seed);
});
