import { expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { forStudents } from '../../../src/lib/problems/copies.ts';
import { itemsOf, promptOf } from '../../../src/lib/problems/lesson.ts';
import { searchForSurvivors } from '../../../src/lib/problems/survivors.ts';
import { check, lessonOf, prepare, problemText } from './lessons.ts';

const DOUBLE = 'def f(n): return 2 * n';

test.each([
  [
    'a wrong solution',
    problemText(DOUBLE, 'f(1)\nassert f(2) == 5'),
    'The solution fails on `f(2)`. It returns `4`, and should return `5`.',
    2,
  ],
  [
    'a solution that raises',
    problemText('def f(n): return 1 / n', 'f(0)'),
    'The solution fails on `f(0)`.',
    1,
  ],
  [
    'other output than is stated',
    problemText('print(input())', '# input: a\n# output: b'),
    'should be `"b"`',
    2,
  ],
  [
    'a starter that passes',
    problemText('def f(n): return n or None', 'f(0)'),
    'The starter passes every test',
    undefined,
  ],
  [
    'a misspelt call',
    problemText('def twice(n): return 2 * n', 'twice(1)\ntwise(2)'),
    'Nothing is called `twise`',
    2,
  ],
  ['a false comparison with no assert', problemText(DOUBLE, 'f(1) == 3'), 'should return `3`', 1],
  [
    'an assertion in brackets',
    problemText(DOUBLE, 'f(1)\nassert(f(1) == 3, "no")'),
    'always true',
    2,
  ],
  [
    'a result that is left to chance',
    problemText('import random\ndef f(n): return random.sample(range(99), n)', 'f(3)'),
    'depends on chance',
    1,
  ],
  ['no test', problemText(DOUBLE, 'print("well done")'), 'no test yet', undefined],
  ['tests that cannot be read', problemText(DOUBLE, 'f(1)\nf(2))'), 'near line 2', 2],
  ['too many tests', problemText(DOUBLE, 'for n in range(201): f(n)'), 'at most 200 tests', 1],
  [
    'recursion that the solution lacks',
    problemText(DOUBLE, 'f(3)', 'python', 'recursion="required"'),
    'in no test does the solution call itself',
    undefined,
  ],
  [
    'a solution that never ends',
    problemText('def f(n):\n    ### BEGIN SOLUTION\n    return 2 * n', 'f(1)'),
    '`BEGIN SOLUTION` has no `END SOLUTION`',
    2,
  ],
  [
    'hidden tests that never begin',
    problemText(DOUBLE, 'f(1)\n### END HIDDEN TESTS'),
    'has no `BEGIN HIDDEN TESTS`',
    2,
  ],
  ['tests with no problem', '# %% role="tests"\nf(1)', 'no problem above', undefined],
])('%s is a fault, and is left out', async (_name, source, words, line) => {
  const { lesson, faults } = await prepare(source);
  expect(faults).toHaveLength(1);
  expect(faults[0].message).toContain(words);
  expect(faults[0].line).toBe(line);
  expect(lesson.parts).toEqual([]);
});

test.each([
  [
    'python',
    'import math\ndef helper(n): return n\ndef f(n):\n  """Twice n."""\n  return 2 * helper(n)',
    'f(2)',
    'def f(n):\n  """Twice n."""\n  pass  # Your code goes here.',
  ],
  [
    'javascript',
    'const f = (n) => 2 * n;',
    'f(2)',
    'const f = (n) => {\n  // Your code goes here.\n};',
  ],
  [
    'typescript',
    'class A {\n  get(n: number): number {\n    return n;\n  }\n}',
    'new A().get(2)',
    'class A {\n  get(n: number): number {\n    // Your code goes here.\n  }\n}',
  ],
])(
  'with no markers, a %s starter has only the headings of what is tested',
  async (language, solution, tests, starter) => {
    expect(
      itemsOf(await lessonOf(problemText(solution, tests, language), language))[0].starter,
    ).toBe(starter);
  },
);

test('markers alone give cells their roles, and hide what they fence off anywhere', async () => {
  const lesson = await lessonOf(`# %% [markdown]
# Read this.
# === BEGIN MARK SCHEME ===
# secret1
# === END MARK SCHEME ===
# %%
def f(n):
#BEGIN SOLUTION
    secret2 = n
    return secret2
#END SOLUTION
# %%
for n in [1, 2]:
    f(n)
    ### BEGIN HIDDEN TESTS
    f("secret3" * n)
    ### END HIDDEN TESTS
# %% [markdown] role="written" points="3"
# ## Why?
# Explain.
# === BEGIN SOLUTION ===
# secret4
# === END SOLUTION ===`);
  const [problem, written] = itemsOf(lesson);
  expect(problem).toMatchObject({
    starter: 'def f(n):\n    pass  # Your code goes here.',
    hiddenCount: 2,
  });
  expect(written).toMatchObject({ title: 'Why?', points: 3, solution: 'secret4' });
  expect(promptOf(lesson, written)).toBe('Explain.');
  expect(JSON.stringify(forStudents(lesson))).not.toContain('secret');
  expect(await check(lesson, 'Because.')).toMatchObject({ score: 0, awaitsTeacher: true });
  expect(forStudents(lesson, { names: ['f'] }).parts.map(({ kind }) => kind)).toEqual([
    'text',
    'problem',
  ]);
});

test('a cell of tests with points of its own is earned whole or not at all', async () => {
  const lesson = await lessonOf(
    '# %% role="problem"\ndef f(n): return abs(n)\n# %% role="tests" points="3"\nf(1)\nf(2)\n# %% role="tests" points="1"\nf(0)\nf(-1)',
  );
  expect(itemsOf(lesson)[0].points).toBe(4);
  expect((await check(lesson, 'def f(n): return n')).score).toBe(0.75);
  expect((await check(lesson, 'def f(n): return -n')).score).toBe(0.25);
});

test('wrong versions that the tests let through are found, each with a call that catches it', async () => {
  async function survivorsOf(tests) {
    const lesson = await lessonOf(
      problemText('function isSmall(n) {\n  return n < 5;\n}', tests, 'javascript'),
      'javascript',
    );
    let last;
    for await (const search of searchForSurvivors(lesson, itemsOf(lesson)[0], runCode))
      last = search;
    return last.survivors.map(({ after, caughtBy }) => [after, caughtBy]).sort();
  }
  expect(await survivorsOf('isSmall(1); isSmall(9);')).toEqual([
    ['return n < 4;', 'isSmall(4)'],
    ['return n < 6;', 'isSmall(5)'],
    ['return n <= 5;', 'isSmall(5)'],
  ]);
  expect(await survivorsOf('isSmall(4); isSmall(5);')).toEqual([]);
});

test('a wrong version is caught by a larger number than any that is tested', async () => {
  const text = problemText(
    'function last(n) {\n  return n < 10 ? n : n % 10;\n}',
    'last(7);',
    'javascript',
  );
  const lesson = await lessonOf(text, 'javascript');
  let last;
  for await (const search of searchForSurvivors(lesson, itemsOf(lesson)[0], runCode)) last = search;
  const wider = last.survivors.find(({ after }) => after.includes('n <= 10'));
  expect(wider.caughtBy).toBe('last(10)');
});

test('an untested problem is part of the one that uses it, or else practice', async () => {
  const untested = (code) => `# %% role="problem" points="0"\n${code}\n`;
  const lesson = await lessonOf(
    untested('def half(n): return n // 2') +
      untested('x = 41') +
      problemText('def f(n): return half(half(n))', 'f(8)\nhalf(4)'),
  );
  expect(itemsOf(lesson).map(({ kind, points }) => [kind, points])).toEqual([
    ['written', 0],
    ['problem', 1],
  ]);
  expect(itemsOf(lesson)[1].starter).toMatch(/^def half\(n\):.*def f\(n\):/s);
  expect(JSON.stringify(forStudents(lesson))).not.toContain('41');
});

test('an example under a prompt is part of it, and its variables are given as it fills them', async () => {
  const example =
    'seen = []\nfor k in range(3):\n    seen.append(k)\nn = int(input())\nprint(seen)';
  const lesson = await lessonOf(
    `# %% [markdown]\n# Read:\n# %%\n${example}\n${problemText('def f(n): return seen[n]', 'for n in [2]: f(n)')}`,
  );
  const [problem] = itemsOf(lesson);
  expect(problem.tests).toEqual([{ kind: 'call', code: 'f(2)', gives: ['2'] }]);
  expect(promptOf(lesson, problem)).toBe(`Read:\n\n~~~~python\n${example}\n~~~~`);
});

test('a wrong boundary is caught at the solution’s own number', async () => {
  const source = problemText(
    'const passes = (mark) => {\n  return mark >= 450;\n};',
    'passes(100); passes(900);',
    'javascript',
  );
  const lesson = await lessonOf(source, 'javascript');
  let last;
  for await (const search of searchForSurvivors(lesson, itemsOf(lesson)[0], runCode)) last = search;
  expect(last.survivors).toContainEqual(
    expect.objectContaining({ after: 'return mark > 450;', caughtBy: 'passes(450)' }),
  );
});

test('a misspelt marker still hides', async () => {
  const solution = 'def f(n):\n    ### BEGIN SOLUTON\n    return n + 7001\n    ### END SOLUTON';
  const lesson = await lessonOf(
    problemText(solution, 'assert f(0) > 0\n### BEGIN HIDEN TESTS\nf(7002)\n### END HIDEN TESTS'),
  );
  expect(itemsOf(lesson)[0].hiddenCount).toBe(1);
  expect(JSON.stringify(forStudents(lesson))).not.toMatch(/7001|7002/);
});
