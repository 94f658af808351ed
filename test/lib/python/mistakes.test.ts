import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/lib/common/random.ts';
import solver from '../../../src/lib/puzzles/arrows/solvers/moves.py?raw';
import { trace } from './run-python.ts';

test.each([
  [
    'grid = [[1], [2]]\nprint(grid[2][0])',
    2,
    '`grid` has 2 items, so its last index is 1. There is no index 2.',
  ],
  ['grid = [[1], [2]]\ngrid[1][\n  1] = 0', 2, '`grid[1]` has 1 item'],
  ['stack = []\nstack.pop()', 2, '`stack` is empty, so there is nothing to pop.'],
  ['ages = {"é": 1}; ages["b"]', 1, "`ages` has no key 'b'"],
  ['count = 1\nprint(cuont)', 2, 'Did you mean `count`?'],
  ['done = true', 1, 'Python spells `true` as `True`.'],
  ['n = 0\ndef up():\n    n += 1\nup()', 3, '`n` has no value yet'],
  ['def f(n):\n    n + 1\nprint(f(1) + 1)', 3, 'Did a function end without a `return`?'],
  ['[].push(1)', 1, 'Use `append`'],
  ['a = [1, 2]\na[len(a) / 2]', 2, 'Use `//`'],
  ['def move(a, b):\n    pass\nmove(1)', 3, 'gives `move` no value for `b`'],
  ['seen = set()\nseen.add([1, 2])', 2, 'Use a tuple'],
  ['name = input()', 1, 'its input had ended'],
  ['import numpy', 1, 'no module `numpy`'],
  ['import random\nrandom.randint(5, 1)', 2, 'ValueError: empty range'],
  ['class Full(Exception):\n    pass\nraise Full("no room")', 3, 'Full: no room'],
  ['import sys\nsys.exit(3)', 2, 'SystemExit: 3'],
])('%j fails on line %i', async (text, line, words) => {
  const { outcome } = await trace(text);
  expect(outcome).toMatchObject({
    status: 'error',
    problem: { position: { file: 'main.py', line } },
  });
  expect(outcome.problem.explanation).toContain(words);
  expect(JSON.stringify(outcome)).not.toMatch(/recorder|Traceback|@scope/);
});

test.each([
  ['print(1)\nprint((2)', 2, 6, 'never closed'],
  ['if True\n    pass', 1, 8, 'needs a `:`'],
  ['def f():\npass', 2, 1, 'must be indented'],
  ['print(“hi”)', 1, 7, 'curly quote'],
  ['x =\u00a01', 1, 4, 'invisible character'],
  ['print(1)\nreturn 2', 2, 1, "'return' outside function"],
  ['print(1)\nawait f()', 2, 1, 'only inside an `async def`'],
  ['print "hi"', 1, 1, 'from Python 2'],
])('%j never starts', async (text, line, column, words) => {
  const { outcome, length } = await trace(text);
  expect(length).toBe(0);
  expect(outcome.problem).toMatchObject({ step: null, position: { line, column } });
  expect(outcome.problem.explanation).toContain(words);
});

test('an error keeps the trace so far, and opens at the frame that went wrong', async () => {
  const recording = await trace(
    'def down(n):\n    print(n)\n    return 1 / n + down(n - 1)\ndown(2)',
  );
  const step = recording.at(recording.outcome.problem.step);
  expect(step).toMatchObject({
    kind: 'throw',
    depth: 3,
    position: { line: 3 },
    output: '2\n1\n0\n',
  });
});

test('an error that was caught is not mistaken for the one that ended the run', async () => {
  const recording = await trace(
    'def f():\n    1 / 0\ntry:\n    f()\nexcept ZeroDivisionError:\n    pass\n1 / 0',
  );
  expect(recording.outcome.problem.step).toBe(recording.length - 1);
});

test('a missing function is named', async () => {
  const { outcome } = await trace('def slove():\n    pass', { name: 'solve' });
  expect(outcome.problem.explanation).toBe('The program must define a function called `solve`.');
});

test.each([
  ['Windows line endings', 'x = 1\r\nif x:\r\n\tprint("é")\r\n'],
  ['a byte order mark', '\ufeffprint("é")'],
  [
    'a coding line and a long comment',
    `# -*- coding: utf-8 -*-\n# ${'迷'.repeat(10_000)}\nprint("é")`,
  ],
])('a file with %s runs', async (_, text) => {
  expect((await trace(text)).output).toBe('é\n');
});

test('an empty file is done', async () => {
  expect((await trace('')).outcome).toEqual({ status: 'done' });
});

test('a program with random slips gives a result or a mistake at one of its own lines', async () => {
  const random = seededRandom('slips');
  const program = `${solver}\nprint(can_move([1, 0, -1], 1, 2), moved([1, 0], 1, 0), is_solved([0]))`;
  for (let round = 0; round < 25; round++) {
    const at = random.int(0, program.length);
    const slip = random.pick(['', '\n', '\t', ':', '[', '"', '0', '\u00a0', ' yield ']);
    const text = program.slice(0, at) + slip + program.slice(at + random.int(0, 6));
    const { outcome } = await trace(text);
    if (outcome.status === 'done') continue;
    expect(outcome.problem.message, text).toMatch(/^\w+Error/);
    expect(outcome.problem.position.line).toBeLessThanOrEqual(text.split('\n').length);
  }
});

test('doctest works, and a traceback that the program prints has none of our frames', async () => {
  const { output } = await trace(`
def first(items):
    """
    >>> first([4])
    4
    """
    return items[0]
import doctest, traceback
print(doctest.testmod())
try:
    first([])
except IndexError:
    traceback.print_exc()`);
  expect(output).toContain('failed=0, attempted=1');
  expect(output.match(/File .*/g)).toEqual([
    'File "main.py", line 11, in <module>',
    'File "main.py", line 7, in first',
  ]);
});
