import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { highlight } from '../../../src/components/editor/highlight.ts';
import { problemRange } from '../../../src/components/editor/problem-marks.ts';

const kindsIn = (line) => Object.fromEntries(line.map(({ text, kind }) => [text, kind]));

test('colours TypeScript and Python', () => {
  const [typescript] = highlight("const a: Peg = f('x', 2); // hi", 'typescript');
  expect(kindsIn(typescript)).toMatchObject({
    const: 'keyword',
    Peg: 'type',
    f: 'function',
    "'x'": 'string',
    2: 'number',
    '// hi': 'comment',
  });
  const [python] = highlight('def f(): return None # hi', 'python');
  expect(kindsIn(python)).toMatchObject({ def: 'keyword', f: 'function', '# hi': 'comment' });
});

test('keeps every character of broken code, line by line', () => {
  const lines = highlight('/* a\r\n\r\nb */ if ((`x\n', 'javascript');
  expect(lines.map((line) => line.map(({ text }) => text).join(''))).toEqual([
    '/* a',
    '',
    'b */ if ((`x',
    '',
  ]);
});

test.each([
  [{ line: 1, column: 7 }, 'total'],
  [{ line: 1 }, 'let total = (1;'],
  [{ line: 1, column: 99 }, ';'],
  [{ line: 9, column: 1 }, 'let total = (1;'],
])('a problem at %j underlines %s', (problem, underlined) => {
  const doc = Text.of(['  let total = (1;', '']);
  const { from, to } = problemRange(doc, problem);
  expect(doc.sliceString(from, to)).toBe(underlined);
});
