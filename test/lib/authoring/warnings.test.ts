import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftOf } from '../../../src/lib/authoring/draft-of.ts';
import { nameItems } from '../../../src/lib/authoring/edits.ts';
import { sampleLeftIn } from '../../../src/lib/authoring/sample-left.ts';
import { lacksOf } from '../../../src/lib/authoring/unfit-questions.ts';
import { isMadeFrom } from '../../../src/lib/classroom/assign/own-draft.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { changeCell } from '../../../src/lib/notebook/edits.ts';
import { notebookFromProgram } from '../../../src/lib/notebook/program-file.ts';
import { prepareLesson } from '../../../src/lib/problems/prepare.ts';

const starter = (extension, language) =>
  notebookFromProgram(
    readFileSync(`src/lib/notebook/starters/problem.${extension}`, 'utf8'),
    language,
    '',
  );

test.each([
  ['js', 'javascript', 'digitSum', 'function flip(s) { return s; }'],
  ['ts', 'typescript', 'digitSum', 'function flip(s: string) { return s; }'],
  ['py', 'python', 'digit_sum', 'def flip(s): return s'],
])('each part of the .%s sample’s prompt is noticed', (extension, language, name, flip) => {
  const sample = starter(extension, language);
  const [prompt, solution] = sample.cells;
  const left = (notebook) => sampleLeftIn(notebook, draftOf(notebook, solution.id));
  const over = changeCell(solution.id, { text: flip })(sample);
  const asking = (text) => left(changeCell(prompt.id, { text })(over));
  expect(left(sample)).toBeUndefined();
  expect(left(over)).toEqual({ part: 'function', name });
  expect(asking(prompt.text.replace(name, 'flip'))).toEqual({ part: 'prompt' });
  const rewritten = changeCell(prompt.id, { text: 'Write `flip`.' })(over);
  expect(left(rewritten)).toEqual({ part: 'title' });
  expect(left({ ...rewritten, title: 'Flip' })).toBeUndefined();
});

test.each([
  ['python', 'def f(n):\n    return n', ['output', 'recursion']],
  ['python', 'def f(n):\n    if n == 0:\n        return\n    print(n)\n    f(n - 1)', ['result']],
  ['python', 'def f(a):\n    a.sort()\n    return None', ['result', 'output', 'recursion']],
  ['python', 'def g(n):\n    print(n)\n    return f(n)\ndef f(n):\n    return n and g(n - 1)', []],
  ['python', 'def f(n):\n    return sum(f(k) for k in range(n))\nprint(f(2))', ['output']],
  ['python', 'f = lambda n: n and f(n - 1)', ['output']],
  ['javascript', 'const f = (n) => n && f(n - 1);', ['output']],
  ['javascript', 'const f = (n) => { console.log(n); return; };', ['result', 'recursion']],
  ['javascript', 'function f(n) { return n; }\nconst x = f(1);', ['output', 'recursion']],
  ['typescript', 'function f(a: T): number[] { return a.kids.flatMap(f); }', ['output']],
])('in %s, %j lacks %j', (language, code, lacks) => {
  expect(lacksOf('f', [code], language)).toEqual(lacks);
});

test('a helper in a cell above may do the printing', () => {
  const cells = ['def say(n):\n    print(n)', 'def f(n):\n    say(n)'];
  expect(lacksOf('f', cells, 'python')).toEqual(['result', 'recursion']);
});

test('fixing the names does not change a lesson, but another name or test does', async () => {
  const sample = starter('js', 'javascript');
  const prepared = await prepareLesson(sample, 'abc', runCode);
  const named = nameItems(sample, prepared)(sample);
  const [, solution, tests] = sample.cells;
  const notebooks = [
    sample,
    named,
    changeCell(solution.id, { name: 'other' })(named),
    changeCell(tests.id, { text: 'digitSum(1);' })(named),
  ];
  expect(notebooks.map((one) => isMadeFrom(prepared.lesson, one))).toEqual([
    true,
    true,
    false,
    false,
  ]);
}, 60_000);
