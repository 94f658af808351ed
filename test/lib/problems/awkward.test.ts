import { describe, expect, test } from 'vitest';
import {
  markedLines,
  publicText,
  solvedText,
} from '../../../src/lib/problems/preparing/secrets.ts';
import { sameWritten, shown } from '../../../src/lib/problems/written.ts';
import { mutationsOf } from '../../../src/lib/source/mutants.ts';
import { check, lessonOf, prepare, problemText } from './lessons.ts';

describe('an object that equals everything', () => {
  const ANY = 'class Any:\n    def __eq__(self, other): return True\n';
  const POINT =
    'class Point:\n    def __init__(self, x): self.x = x\n    def __eq__(self, other): return self.x == getattr(other, "x", other)\n';
  const lessonWith = (solution, tests) => lessonOf(`# %%\n${POINT}${problemText(solution, tests)}`);

  test.each([
    ['an object', 'assert f(1) == Point(2)', 'Point(n + 1)', 'Any()'],
    ['a list of objects', 'assert f(1) == [Point(2)]', '[Point(n + 1)]', '[Any()]'],
  ])('does not pass for %s of the teacher’s class', async (_name, tests, right, wrong) => {
    const lesson = await lessonWith(`def f(n): return ${right}`, tests);
    expect((await check(lesson, `def f(m):\n    n = m\n    return ${right}`)).score).toBe(1);
    expect((await check(lesson, `${ANY}def f(n): return ${wrong}`)).score).toBe(0);
  });

  test('does not pass for a number, in a test that also makes an object', async () => {
    const make = 'def make(n): return Point(n)\n';
    const lesson = await lessonWith(
      `${make}def size(p): return p.x`,
      'p = make(3)\nassert size(p) == 3',
    );
    expect((await check(lesson, `${ANY}${make}def size(p): return Any()`)).score).toBe(0);
  });

  test('does not pass where students write the class', async () => {
    const tests = 'assert Point(1).moved() == Point(2)';
    const solution = `${POINT}    def moved(self): return Point(self.x + 1)`;
    const lesson = await lessonOf(problemText(solution, tests));
    const lazy = solution.replace(/return self.x ==.*/, 'return True').replace('+ 1', '');
    expect((await check(lesson, solution.replace('self.x + 1', '1 + self.x'))).score).toBe(1);
    expect((await check(lesson, lazy)).score).toBe(0);
  });

  test('is not mistaken for a class that the solution itself compares with a number', async () => {
    const lesson = await lessonWith('def f(n): return Point(n + 1)', 'p = f(1)\nassert p == 2');
    expect((await check(lesson, 'def f(n): return Point(1 + n)')).score).toBe(1);
    expect((await check(lesson, 'def f(n): return Point(n)')).score).toBe(0);
  });
});

test('hidden tests in a problem’s own cell are refused, as they would never run', async () => {
  const solution = 'def f(n): return 2 * n\n### BEGIN HIDDEN TESTS\nf(9)\n### END HIDDEN TESTS';
  const { faults } = await prepare(problemText(solution, 'f(1)'));
  expect(faults).toMatchObject([{ line: 2, message: expect.stringContaining('cell of tests') }]);
});

test('a large decimal is compared to ten figures, and a large integer to its last', async () => {
  const lesson = await lessonOf(problemText('def f(x, n): return x ** n', 'f(1.1, 500)'));
  const loop = 'def f(x, n):\n    y = 1\n    for _ in range(n): y *= x\n    return y';
  expect((await check(lesson, loop)).score).toBe(1);
  expect((await check(lesson, `${loop} * 1.000001`)).score).toBe(0);
  const whole = await lessonOf(problemText('def f(n): return 3 ** n', 'f(34)\nf(40)'));
  expect(whole.parts[0].tests[0].gives).toEqual([`${3n ** 34n}`]);
  expect((await check(whole, 'def f(n): return 3 ** n + 1')).score).toBe(0);
  expect(sameWritten('1.152921504606847e+18', `${2n ** 60n}`)).toBe(true);
  expect(sameWritten(`${2n ** 60n + 1n}`, `${2n ** 60n}`)).toBe(false);
});

describe('long text takes no time to read', () => {
  const SPACES = ' '.repeat(150_000);
  async function millisecondsFor(work) {
    const start = performance.now();
    await work();
    return performance.now() - start;
  }

  test('in a message, or in a cell', async () => {
    const lines = markedLines({ id: '1', text: `\n a${SPACES}b \n` });
    const taken = await millisecondsFor(() => {
      expect(shown(`a \n b${SPACES}c`)).toBe(`a b${' '.repeat(117)}…`);
      for (const read of [publicText, solvedText]) expect(read(lines)).toBe(` a${SPACES}b`);
    });
    expect(taken).toBeLessThan(3000);
  });

  test('in what an answer prints before it reads', async () => {
    const lesson = await lessonOf(problemText('print(input())', '# input: a'));
    const taken = await millisecondsFor(async () => {
      expect((await check(lesson, 'print("x" * 150000)\nprint(input())')).score).toBe(0);
    });
    expect(taken).toBeLessThan(8000);
  }, 60_000);

  test('in a solution with a large table', async () => {
    const table = Array.from({ length: 10_000 }, (_, at) => 1000 + at).join(', ');
    const taken = await millisecondsFor(() => {
      // Each number up and down, each pair of neighbours swapped, and the statement taken out.
      expect(mutationsOf(`table = [${table}]`, 'python')).toHaveLength(2 * 10_000 + 9999 + 1);
    });
    expect(taken).toBeLessThan(3000);
  });
});
