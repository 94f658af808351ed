import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFile, stackbook } from './run-cli.ts';

const LESSON = `// %% role="problem" points="3"
function twice(n) { return 2 * n; }
// %% role="tests"
twice(2);
// BEGIN HIDDEN TESTS
twice(5);
// END HIDDEN TESTS
// %% role="problem"
function fourTimes(n) { return twice(twice(n)); }
// %% role="tests"
assert.equal(fourTimes(2), 8);
// %% [markdown] role="written" points="10"
// Why?`;

function marked(lesson, name, answer) {
  const { status, stdout } = stackbook('check', lesson, scratchFile(name, answer), '--json');
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

test('marks a program by the points of the problems, with their hidden tests', () => {
  const lesson = scratchFile('lesson.js', LESSON.replaceAll('\n', '\r\n'));
  const { score, message } = marked(
    lesson,
    'a.ts',
    'const twice = (n: number) => n * n;\nconst fourTimes = (n: number) => 4 * n;',
  );
  expect(score).toBe((3 * 0.25 + 1) / 4);
  expect(message).toContain('twice(5). It returns 25, and should return 10.');
});

test('marks a notebook, whatever else is unfinished in it', () => {
  const sources = [
    'function twice(n) { return n + n; }',
    'throw new Error("to do");',
    'oops(((',
    'const fourTimes = (n) => 2 * twice(n);',
  ];
  const cells = sources.map((source) => ({ cell_type: 'code', source }));
  const notebook = { nbformat: 4, metadata: { language_info: { name: 'javascript' } }, cells };
  expect(marked(scratchFile('lesson.js', LESSON), 'a.ipynb', JSON.stringify(notebook)).score).toBe(
    1,
  );
});

test.each([
  [
    LESSON.replace('(2), 8', '(2), 9'),
    'a.js',
    'Cell 4, line 1: The solution fails on fourTimes(2).',
  ],
  [LESSON.replace('points="3"', 'copy="students"'), 'a.js', 'This is the students’ copy'],
  ['function f() {}', 'a.js', 'It has no problem in it'],
  [LESSON, 'a.py', 'it is Python'],
])('refuses lesson %#', (lesson, name, words) => {
  const ran = stackbook('check', scratchFile('lesson.js', lesson), scratchFile(name, 'x = 1'));
  expect(ran).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
});

const OUTSIDE = fileURLToPath(new URL('../../../shared/problems/count-vowels.py', import.meta.url));

test.skipIf(!existsSync(OUTSIDE))(
  'count-vowels.py, from ../shared/problems where that is present',
  () => {
    const { score, message } = marked(
      OUTSIDE,
      'a.py',
      'def count_vowels(s):\n    return sum(c in "aeiou" for c in s.lower())',
    );
    expect([score, message]).toEqual([0.5, expect.stringContaining('no function calls itself')]);
  },
);
