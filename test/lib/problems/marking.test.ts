import { beforeAll, describe, expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { forStudents, hasEveryTest, studentsNotebook } from '../../../src/lib/problems/copies.ts';
import { itemsOf } from '../../../src/lib/problems/lesson.ts';
import { prepareLesson } from '../../../src/lib/problems/prepare.ts';
import { check, lessonOf, problemText, VOWELS, variantOf } from './lessons.ts';

describe('a problem with hidden tests', () => {
  let lesson;
  beforeAll(async () => {
    lesson = await lessonOf(VOWELS);
  }, 60_000);
  const body = (lines) => `def countVowels(text):\n    ${lines}`;
  const lowerOnly = body('return 0 if not text else (text[0] in "aeiou") + countVowels(text[1:])');

  test('shows a starter, its visible calls with their results, and how many are hidden', () => {
    expect(itemsOf(lesson)[0]).toMatchObject({ title: 'Vowels', points: 2, name: 'countVowels' });
    const { prompt, task } = variantOf(forStudents(lesson));
    expect(prompt).toBe('Write `countVowels`.');
    expect(task.starter).toBe(
      'def countVowels(text):\n    """How many letters are vowels."""\n    pass  # Your code goes here.',
    );
    expect(task.tests).toEqual({
      text: 'countVowels("seed")  # gives 2\ncountVowels("")  # gives 0',
      hidden: 4,
    });
  });

  test('keeps the solution and the hidden tests out of what students get', () => {
    const copy = forStudents(lesson);
    for (const sent of [copy, studentsNotebook(lesson)])
      expect(JSON.stringify(sent)).not.toMatch(/aeiou|lower|OUIJA|crypt|sequoia|Capitals/);
    expect([hasEveryTest(lesson), hasEveryTest(copy)]).toEqual([true, false]);
    expect(JSON.stringify(forStudents(lesson, { hiddenTests: true }))).not.toContain('aeiou');
  });

  test('cannot be made again from the students’ notebook', async () => {
    await expect(prepareLesson(studentsNotebook(lesson), 'a', runCode)).rejects.toThrow(
      'teacher’s file',
    );
  });

  test('passes another right answer, with the student’s own tests in it', async () => {
    const halves = `def check(c): return c in "aeiouAEIOU"\n${body('n = len(text)\n    if n < 2: return n == 1 and check(text)\n    return countVowels(text[:n // 2]) + countVowels(text[n // 2:])')}\nprint(countVowels(input()))`;
    expect(await check(lesson, halves)).toMatchObject({
      score: 1,
      message: 'Your code passes all 6 tests.',
    });
  });

  test('tells a student of hidden tests, which then find the mistake', async () => {
    const seen = await check(forStudents(lesson), lowerOnly);
    expect(seen.score).toBe(1);
    expect(seen.message).toContain('4 hidden tests remain');
    const graded = await check(lesson, lowerOnly);
    expect(graded.score).toBeCloseTo(5 / 12);
    expect(graded.message).toBe(
      'Your code goes wrong on `countVowels("OUIJA")`. It returns `0`, and should return `4`.\n\nCapitals count too.',
    );
  });

  test('opens the smallest failing input where the function returns', async () => {
    const { message, evidence } = await check(lesson, body('return len(text) + 1'));
    expect(message).toContain('`countVowels("")`');
    const recording = await runCode(evidence.run);
    expect(recording.at(evidence.stepIn(recording))).toMatchObject({ kind: 'return', result: 1 });
  });

  test.each([
    [
      'a loop',
      body('return sum(c in "aeiou" for c in text.lower())'),
      0.5,
      'no function calls itself',
    ],
    ['an exit at the top', `import sys\nsys.exit(0)\n${body('pass')}`, 0, 'should return `0`'],
    ['an exit inside', body('raise SystemExit'), 0, 'before the test is over'],
    [
      'an object that equals everything',
      `class A:\n    def __eq__(a, b): return True\n${body('return A()')}`,
      0,
      'should return `0`',
    ],
    [
      'an int that equals everything',
      `class A(int):\n    def __eq__(a, b): return True\n${body('return A(0)')}`,
      0,
      'should return `0`',
    ],
    ['an endless loop', body('while True: pass'), 0, 'never ends'],
    ['no such function', 'def other(): pass', 0, 'countVowels'],
    [
      'a count that is kept',
      `n = 0\n${body('global n\n    if not text: return n\n    n += text[0].lower() in "aeiou"\n    return countVowels(text[1:])')}`,
      0.5,
      'not the second',
    ],
  ])('%s earns less than a pass', async (_name, answer, score, words) => {
    const verdict = await check(lesson, answer);
    expect(verdict.message).toContain(words);
    expect(verdict.score).toBe(score);
  });

  test('places a slip of typing in the student’s own lines', async () => {
    const verdict = await check(lesson, body('return (1'));
    expect(verdict).toMatchObject({ score: 0, line: 2 });
    expect(verdict.message).not.toContain('the test');
  });
});

const STACK = `class Stack:
    def __init__(self): self.items = []
    def push(self, x): self.items.append(x)
    def pop(self): return self.items.pop()`;
const ANYTHING = 'from unittest.mock import ANY\n';

test.each([
  [
    'statements that share an object',
    STACK,
    's = Stack()\ns.push(1)\ns.push(2)\nassert s.pop() == 2\ns.pop()',
    STACK.replace('self.items.append(x)', 'self.items += [x]; return self.items'),
    STACK.replace('items.pop()', 'items.pop(0)'),
    'on `assert s.pop() == 2`. `1` is not `2`.',
  ],
  [
    'an error that must be raised',
    'def f(n):\n    if n < 0: raise ValueError()\n    return n',
    'try:\n    f(-1)\nexcept ValueError:\n    pass\nelse:\n    raise AssertionError("no error")',
    'def f(n): raise ValueError("no")',
    'def f(n): return n',
    'That check fails.',
  ],
  [
    'any assertion',
    'def f(n): return n',
    'for n in range(3):\n    assert f(n) in (0, 1, 2)',
    'def f(n): return 1',
    `${ANYTHING}def f(n): return ANY`,
    'plain data',
  ],
  [
    'an exit part of the way through',
    'def f(n): return n',
    'for n in range(3):\n    assert f(n) < 3',
    'def f(n): return 0',
    'def f(n): return exit() if n else 0',
    'before the test is over',
  ],
  [
    'a truth',
    'def even(n): return n % 2 == 0',
    'assert even(4)\nassert not even(3)',
    'def even(n): return 1 - n % 2',
    'def even(n): return True',
    'The last call was `even(3)`, which returned `True`.',
  ],
  [
    'a list changed in place',
    'def tidy(xs): xs.sort()',
    'tidy([3, 1, 2])',
    'def tidy(xs): xs[:] = sorted(xs)',
    'def tidy(xs): xs = sorted(xs)',
    'It leaves `[3, 1, 2]`, and should leave `[1, 2, 3]`.',
  ],
  [
    'an argument that must be left alone',
    'def f(xs): return sorted(xs)',
    'xs = [2, 1]; before = xs[:]\nassert f(xs) == [1, 2]\nassert xs == before',
    'def f(xs): return sorted(xs[:])',
    'def f(xs):\n    xs.sort()\n    return xs',
    '`[1, 2]` is not `[2, 1]`.',
  ],
  [
    'a generator',
    'def f(n):\n    yield from range(n)',
    'f(2)',
    'def f(n): return iter([0, 1])',
    'def f(n): yield n',
    'on `list(f(2))`. It returns `[2]`',
  ],
  [
    'silence',
    'def f(n):\n    if n: print(n)',
    'f(0)\nf(1)',
    'def f(n): print(n or "")',
    'def f(n): print(n)',
    'It prints too much',
  ],
  [
    'unittest’s classes',
    'def f(n): return n',
    'import unittest\nclass T(unittest.TestCase):\n    def test_one(self):\n        self.assertEqual(f(1), 1)\nunittest.main()',
    'def f(n): return 1',
    'def f(n): return 0',
    'should return `1`',
  ],
  [
    'a function that gives a function',
    'def f(n): return lambda x: x + n',
    'f(2)\nassert f(1)(2) == 3',
    'def f(n):\n    def add(x): return n + x\n    return add',
    'def f(n): return abs',
    '`2` is not `3`.',
  ],
  [
    'random inputs, whatever the answer draws',
    'def top(xs): return max(xs)',
    'for _ in range(5):\n    xs = random.sample(range(99), 4)\n    top(xs)',
    'import random\ndef top(xs):\n    random.shuffle(xs)\n    return sorted(xs)[-1]',
    'def top(xs): return min(xs)',
    'should return',
  ],
  [
    'dicts, sets and decimals',
    'def f(): return {"a": {1, 2}, "b": 0.3}',
    'f()',
    'def f(): return {"b": 0.1 + 0.2, "a": {2, 1.0}}',
    'def f(): return {"a": [1, 2], "b": 0.3}',
    'should return `{"a": {1, 2}, "b": 0.3}`',
  ],
  [
    'a tuple',
    'def f(): return 1, 2',
    'f()',
    'def f(): return (1, 2)',
    'def f(): return [1, 2]',
    'should return `(1, 2)`',
  ],
  [
    'a long result',
    'def f(n): return list(range(n))',
    'f(900)',
    'def f(n): return [*range(n)]',
    'def f(n): return [*range(n - 1), 0]',
    'should return',
  ],
  [
    'what a call prints',
    'def down(n):\n    for i in range(n, 0, -1): print(i)',
    'down(3)',
    'def down(n): print("3 \\n2\\n1")',
    'def down(n): print("3\\n1")',
    'Line 2 of what it prints is `"1"`, and should be `"2"`.',
  ],
  [
    'a program’s input, whatever its prompts',
    'a = int(input("A? "))\nb = int(input("B? "))\nprint(a + b)',
    '# input: 3\n# input: 4\n# output: 7\n\n# input: 1\n# input: 1',
    'print(int(input()) + int(input("Next: ")))',
    'print(input() + input())',
    'with the input `1`, `1`. Line 1 of what it prints is `"11"`',
  ],
  [
    'a function’s input',
    'def greet(): print("Hi", input())',
    '# input: you\ngreet()',
    'def greet(): print(f"Hi {input()}")\ngreet()',
    'def greet(): pass',
    'It prints nothing',
  ],
  [
    'a solution that keeps a count',
    'n = 0\ndef tick():\n    global n\n    n += 1\n    return n',
    'tick()\ntick()',
    'seen = []\ndef tick():\n    seen.append(0)\n    return len(seen)',
    'def tick(): return 1',
    'should return `2`',
  ],
  [
    'nose’s assertions',
    'def f(n): return n / 3',
    'from nose.tools import assert_equal, assert_almost_equal\nassert_equal(f(3), 1)\nassert_almost_equal(f(1), 0.333, 2)',
    'def f(n): return n * (1 / 3)',
    'def f(n): return n // 3',
    'That check fails.',
  ],
  [
    'pytest’s functions',
    'def f(n): return -n',
    'def test_sign():\n    assert f(2) == -2',
    'def f(n): return 0 - n',
    'def f(n): return n',
    'should return `-2`',
  ],
  [
    'a variable',
    'total = 0\nfor n in range(4):\n    total += n',
    'assert total == 6',
    'total = 0\nfor k in [1, 2, 3]:\n    total += k',
    'total = 5',
    '`5` is not `6`.',
  ],
])('Python: %s', async (_name, solution, tests, right, wrong, words) => {
  const lesson = await lessonOf(problemText(solution, tests));
  expect(await check(lesson, right)).toMatchObject({ score: 1 });
  const verdict = await check(lesson, wrong);
  expect(verdict.message).toContain(words);
  expect(verdict.score).toBeLessThan(0.5);
});

const QUEUE =
  'class Queue { items = []; add(x) { this.items.push(x); } take() { return this.items.shift(); } }';

test.each([
  [
    'javascript',
    'const twice = (xs) => xs.map((x) => 2 * x);',
    'assert.deepEqual(twice([1]), [2]);\nconsole.assert(twice([]).length === 0)\nexpect(twice([2])).toEqual([4])\n;[[3], [4]].forEach((xs) => twice(xs));',
    'function twice(xs) { return xs.map((x) => x + x) }\nconst assert = 1; console.log(twice(null))',
    'const twice = (xs) => xs;',
    'It returns `[1]`, and should return `[2]`.',
  ],
  [
    'javascript',
    'function f(n) { return n; }',
    "const assert = require('assert');\nconsole.assert(f(1) > 0);",
    'export default function f(n) { return 5; }',
    'function f(n) { return -1; }',
    'That check fails.',
  ],
  [
    'javascript',
    'function f(n) { return n; }',
    'assert(f(1) == 1);',
    'const f = () => 1',
    'function f(n) { return { valueOf: () => n }; }',
    'should return `1`',
  ],
  [
    'javascript',
    'function f(n) { return n; }',
    'const result = f(1);\nassert(result > 0);',
    'const result = 3; function f(n) { return result; }',
    'function f(n) { process.exit(0); }',
    'before the test is over',
  ],
  [
    'javascript',
    'async function f(n) { return n; }',
    'f(1)',
    'const f = (n) => Promise.resolve(n)',
    'async function f() { return 0; }',
    'should return `1`',
  ],
  [
    'javascript',
    'function* f(n) { yield n; }',
    'f(1)',
    'const f = (n) => [n]',
    'function* f() {}',
    'should return `[1]`',
  ],
  [
    'javascript',
    QUEUE,
    "import assert from 'node:assert';\nconst q = new Queue();\nq.add(1);\nq.add(2);\nassert.equal(q.take(), 1);",
    QUEUE.replace('this.items.push', 'return this.items.push'),
    QUEUE.replace('shift', 'pop'),
    '`2` is not `1`.',
  ],
  [
    'javascript',
    'console.log(2 * prompt("n?"));',
    '// input: 4',
    'const n = Number(prompt()); console.log(n + n);',
    'const n = prompt(); console.log(n + n);',
    '`"44"`',
  ],
  [
    'typescript',
    'export function sum(xs: number[]): number { return xs.reduce((a, b) => a + b, 0); }',
    'for (let i = 0; i < 5; i++) sum(random.list(i, 1, 9));',
    'function sum(xs: number[]): number { return xs.length ? xs[0] + sum(xs.slice(1)) : 0; }',
    'function sum(xs: number[]) { return xs[0]; }',
    'on `sum([])`',
  ],
])('%s: %s', async (language, solution, tests, right, wrong, words) => {
  const lesson = await lessonOf(problemText(solution, tests, language), language);
  expect(await check(lesson, right)).toMatchObject({ score: 1 });
  const verdict = await check(lesson, wrong);
  expect(verdict.message).toContain(words);
  expect(verdict.score).toBeLessThan(0.5);
});

test('an answer may use the examples above it, and the student’s own answer to an earlier problem', async () => {
  const lesson = await lessonOf(
    [
      'class Node:\n    def __init__(self, value, rest=None): self.value, self.rest = value, rest\nprint(input())',
      problemText(
        'def size(node): return 1 + size(node.rest) if node else 0',
        'size(Node(1, Node(2)))',
      ),
      problemText(
        'def is_long(node): return size(node) > 1',
        'is_long(Node(1))\nis_long(Node(1, Node(2)))',
      ),
    ].join('\n'),
  );
  const copy = forStudents(lesson);
  expect(JSON.stringify(copy)).not.toContain('1 + size');
  const answer = 'def is_long(node): return size(node) >= 2';
  const withSize = (code) => ({ answers: { 'own-abc/size': code } });
  expect(
    (await check(copy, answer, withSize('def size(n): return n and 1 + (size(n.rest) or 0)')))
      .score,
  ).toBe(1);
  expect((await check(copy, answer, withSize('def size(n): return 0'))).score).toBeLessThan(1);
  expect((await check(copy, answer, { answers: {} })).message).toContain(
    'builds on your answer to “size”',
  );
});
