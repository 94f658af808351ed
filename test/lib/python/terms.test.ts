import { expect, test } from 'vitest';
import { SANDBOX_LIMITS } from '../../../src/lib/sandbox/limits.ts';
import { checkTerms, generate } from '../trace/generated-terms.ts';
import { lineSoFar, results, waitingLines } from '../trace/show-working.ts';
import { trace } from './run-python.ts';

const PYTHON = {
  prelude: [
    'g = 1; row = [3, 0, 2]; grid = [[1, 2], [0, 4]]; table = {0: 5, 1: None}',
    'def f(x): global g; entered(); g += 1; row[0] += 1; print("f", x); return x',
    'def boom(): entered(); raise KeyError',
    'class Box:',
    '\t@property',
    '\tdef v(self): entered(); return 3',
    '\tdef m(self, x, y=0): entered(); return x',
    '\tdef __add__(self, other): entered(); return other',
    'box = Box()',
  ],
  leaves: [
    'a',
    'é',
    'g',
    '0',
    '7',
    '-1',
    '0.5',
    'True',
    "len(‹'😀'›)",
    '‹a› - ‹1›',
    '‹é› < ‹a›',
    '‹row›[‹é›]',
    '‹row›[‹a›]',
    '‹‹grid›[‹1›]›[‹é›]',
    '‹box›.v',
    '‹‹a› * ‹g›› // ‹-3›',
    '‹a› % ‹é›',
    '(‹‹a› - ‹g››) % ‹5›',
    '‹‹table›.get(‹é›)› is ‹None›',
  ],
  forms: [
    '# + #',
    '# - #',
    '# < #',
    '# == #',
    '# < # <= #',
    '# and #',
    '# or #',
    '# or # or #',
    '# if # else #',
    'not #',
    'f(#)',
    'f(#)',
    '‹box›.m(#, y=#)',
    '‹box› + #',
    '‹row›[‹bool(#)›]',
    'a := #',
    '‹‹row›.insert(‹0›, #)› or ‹1›',
    'max(#, *‹row›, #)',
    "len(‹f'<{#}{#}>'›)",
    'len(‹[#, #]›)',
    'len(‹‹row›[‹bool(#)›:]›)',
    '‹boom()› if ‹‹a› > ‹2›› else #',
  ],
  statements: [
    'return #',
    'x = #',
    'if #: return #',
    '‹row›[‹bool(#)›] = #',
    'a += #',
    '‹print(#)›',
    'é, ‹row›[‹bool(‹é›)›] = #, #',
    'assert ‹# or ‹1››',
    'while #: break',
  ],
  brackets: ['(#)'],
  around: (i, a, b) => [
    `def t${i}(a, é):`,
    [`try: print(t${i}(${a}, ${b}))`, 'except Exception as e: failed(); print(repr(e))'],
  ],
};

const HOOKS = `
import json
log, opened = [], []
def start(id): opened.append(id)
def close(_, value):
    is_plain = type(value) in (int, float, bool, str, type(None))
    log.append(['value', opened.pop(), value if is_plain else {}, sum(e[0] == 'call' for e in log)])
    return value
def entered(): log.append(['call', opened[-1]])
def failed(): log.extend(['failed', id] for id in opened); opened.clear()
`;

/** Code given to `exec` is not rewritten, so this is Python's own doing. */
const unrecorded = async (text) => (await trace(`exec(${JSON.stringify(text)}, {})`)).output;

test.each([1, 2, 3, 4])(
  'on generated expressions, each term has the value, the time and the call that Python gives it, with seed %i',
  async (seed) => {
    const program = generate(PYTHON, seed, 68);
    const text = `entered = failed = int; ${program.plain}`;
    const watched = await unrecorded(`${HOOKS}${program.watched}\nprint(json.dumps(log))`);
    const recording = await trace(text);
    expect(recording.output).toBe(await unrecorded(text));
    checkTerms(recording, program, JSON.parse(watched.trim().split('\n').at(-1)));
  },
);

test('Python asks an object for its truth as often as it does unrecorded', async () => {
  const forms = ['# and #', '# or #', 'not #', '# if # else #', '# < # < #'];
  const fill = (form, inner) => form.replace(/#/g, () => `(${inner})`);
  const nested = forms.flatMap((outer) => forms.map((inner) => fill(outer, inner)));
  const deeper = forms.flatMap((form) =>
    ['(# or #) and #', '# if # else (# and #)'].map((inner) => fill(form, inner)),
  );
  const lines = [...forms, ...nested, ...deeper].flatMap((form) => {
    const expression = form.replace(/#/g, 'T()');
    return [`x = ${expression}`, `if ${expression}: pass`, `[0 for _ in 'a' if (${expression})]`];
  });
  const text = [
    'import random',
    'class T:',
    '    def __init__(self): self.n = random.randrange(100)',
    "    def __bool__(self): print(self.n, end=' '); return self.n % 2 == 0",
    '    def __lt__(self, other): return T()',
    '    __gt__ = __lt__',
    'for _ in range(6):',
    ...lines.map((line) => `    ${line}`),
  ].join('\n');
  const recording = await trace(text);
  expect(recording.outcome.status).toBe('done');
  expect(recording.output).toBe(await unrecorded(text));
});

const FIB = 'def fib(n):\n    if n < 2: return n\n    return fib(n - 1) + fib(n - 2)\n';

test.each([
  ['a sum', `${FIB}fib(2)`, ['«fib(2)»', 'return «fib(1)» + fib(n - 2)', 'return 1 + «fib(0)»']],
  [
    'heads',
    `${FIB}if (fib(0)\n  ): pass\nelif fib(0): pass\nwhile fib(0): pass\nfor i in range(fib(0)): pass`,
    ['if («fib(0)» )', 'elif «fib(0)»', 'while «fib(0)»', 'for i in range(«fib(0)»)'],
  ],
  [
    'a comprehension’s round',
    `${FIB}x = [1 + fib(i) for i in (0, 1)]`,
    ['x = [1 + «fib(0)» for i in (0, 1)]', 'x = [1 + «fib(1)» for i in (0, 1)]'],
  ],
  [
    'a generator expression',
    `${FIB}print(sum(i < 2 and fib(i) for i in (3, 1)))`,
    ['print(sum(i < 2 and «fib(1)» for i in (3, 1)))'],
  ],
  ['a lambda', 'f = lambda n: n and n + f(n - 1)\nf(1)', ['«f(1)»', '1 and 1 + «f(0)»']],
  [
    'a lambda in a comprehension',
    `${FIB}i = 5\n[max([0], key=lambda _: fib(i)) for i in [1]]`,
    ['«[max([0], key=lambda _: fib(i)) for i in [1]]»', '«fib(1)»'],
  ],
  [
    'a constructor and its parent',
    'class A:\n  def __init__(s, n): pass\nclass B(A):\n  def __init__(s, n): super().__init__(n + 1)\nb = B(1)',
    ['b = «B(1)»', '«super().__init__(2)»'],
  ],
  [
    'a generator, in every round',
    'def g(): yield 1\nfor x in g(): continue',
    Array(2).fill('for x in «g()»'),
  ],
  ['a slice that a parameter takes', 'def f(b): pass\na = [1, 2]\nf(a[1:])', ['«f([2])»']],
  ['a file with a byte order mark', '\ufeffx = 1 + (lambda: 2)()', ['x = 1 + «(lambda: 2)()»']],
])('a frame waits in %s', async (_, text, lines) => {
  expect(waitingLines(await trace(text), text)).toEqual(lines);
});

test('frames that never get their answers still show what they wait for', async () => {
  const text = 'def f(n):\n    return g(n) if n < 0 else n * f(n + 1)\nf(1)';
  const recording = await trace(text, { limits: { frames: 5 } });
  expect(lineSoFar(recording, text, recording.length - 1, 3)).toBe(
    'return g(n) if False else 4 * «f(5)»',
  );
});

test('integers of any size are exact, or say that they were not kept', async () => {
  const text = 'a = -2 ** 70\nb = 2 ** 20000\nprint(a // 7, (b - 1) % 10, 3)';
  const recording = await trace(text);
  const [quotient, last, three] = recording.workingAt(2, -1).terms[0].terms;
  expect(`${quotient.value} 5 3\n`).toBe(recording.output);
  expect([last, three]).toMatchObject([{ isKept: false, step: 3 }, { value: 3 }]);
});

test('passing objects, long strings and rounds without calls stay out of the trace', async () => {
  const text =
    "a = [1] * 2000\ns = 'x' * 2000\nfor i in range(1000):\n    n = len(a[1:]) + len(s + str(i))\nsum(abs(x) + 1 for x in range(50000))";
  const recording = await trace(text);
  expect(results(recording, text, 3)).toEqual(
    expect.arrayContaining(['a[1:] → ?', 's + str(i) → ?', 'len(a[1:]) → 1999']),
  );
  expect(recording.byteLength).toBeLessThan(150_000);
});

test('any round of a long comprehension is found', async () => {
  const text = 'def f(n): return n\nx = [f(i) + f(-i) for i in range(3000)]';
  const recording = await trace(text);
  for (const round of [2999, 1, 1500]) {
    expect(lineSoFar(recording, text, recording.call(2 * round + 1).startStep, -1)).toBe(
      `x = [${round} + «f(${-round})» for i in range(3000)]`,
    );
  }
});

test('a run with too many terms goes on without them', async () => {
  const { terms } = SANDBOX_LIMITS;
  Object.assign(SANDBOX_LIMITS, { terms: 10 });
  try {
    const recording = await trace('for i in range(20):\n    n = abs(i) + 1\nprint(n)');
    expect(recording.output).toBe('20\n');
    expect(recording.workingAt(1, -1).terms[0].value).toBe(1);
    expect(recording.workingAt(recording.length - 2, -1)).toBeNull();
  } finally {
    Object.assign(SANDBOX_LIMITS, { terms });
  }
});

test('a sum of hundreds of parts still runs', async () => {
  const { output } = await trace(`n = 1\nprint(${Array(150).fill('n').join(' + ')})`);
  expect(output).toBe('150\n');
});
