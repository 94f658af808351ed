import { describe, expect, it } from 'vitest';
import { stepReader } from '../../../src/components/player/read-step.ts';
import { partsOf } from '../../../src/components/player/ticks.ts';
import { marksAt } from '../../../src/components/views/code/marks-at.ts';
import { callPile } from '../../../src/components/views/stack/CallStackView.tsx';
import { roomFor } from '../../../src/components/views/stack/frame-row.ts';
import { trace as tracePython } from '../../lib/python/run-python.ts';
import { trace } from '../../lib/trace/run-natively.ts';

const BRACKETS = { awaited: '«»', result: '⟦⟧', skipped: '~~' };
const written = (line) =>
  line?.pieces
    .map(({ text, mark }) => (mark ? BRACKETS[mark][0] + text + BRACKETS[mark][1] : text))
    .join('');

/** Each step of a program: its sentence, and its lines from the top frame down to the top level. */
async function stepsOf(name, text) {
  const recording = await (name.endsWith('.py') ? tracePython(text) : trace(text));
  const read = stepReader(recording, [{ name, text }]);
  return Array.from({ length: recording.length }, (_, step) => {
    const { moment, inside, sentence } = read(step, step);
    const pile = callPile(moment, inside);
    const rows = Array.from({ length: pile.size }, (_, index) => pile.row(index));
    const lines = [...rows.map(({ line }) => line), pile.base].map(written);
    return {
      kind: moment.snapshot.kind,
      moment,
      inside,
      pile,
      lines,
      sentence: partsOf(sentence).join(''),
    };
  });
}
const callersAt = (steps, wanted) =>
  steps.filter(({ kind }) => kind === wanted).map(({ lines }) => lines[1]);

const FIB = {
  'main.js':
    'function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\nconst f = fib(5);',
  'main.py':
    'def fib(n):\n    if n < 2: return n\n    return fib(n - 1) + fib(n - 2)\n\nf = fib(5)',
};

describe.each(Object.entries(FIB))('Fibonacci in %s', (name, text) => {
  it('tells two frames that wait on one line apart', async () => {
    const steps = await stepsOf(name, text);
    const { lines, pile } = steps.find(({ lines }) => lines[2] === 'return ⟦3⟧ + «fib(3)»');
    expect(lines.slice(0, 3)).toEqual([
      undefined,
      'return «fib(2)» + fib(n - 2)',
      'return ⟦3⟧ + «fib(3)»',
    ]);
    expect(lines[3]).toMatch(/f = «fib\(5\)»$/);
    expect([pile.size, pile.row(1).status]).toEqual([3, 'waits at line 3']);
  });

  it('drops a result into its caller, and keeps it in sight for the next step', async () => {
    const [arrives, returns, after] = (await stepsOf(name, text)).slice(-3);
    expect(arrives.lines[1]).toBe('return ⟦3⟧ + ⟦2⟧');
    expect(arrives.pile.row(1).line.isArriving).toBe(true);
    expect(returns.lines[0]).toBe('return ⟦3⟧ + ⟦2⟧');
    expect(returns.sentence).toBe('3 + 2 is 5, so fib(5) returns 5.');
    expect(after.lines[0]).toMatch(/f = ⟦5⟧$/);
  });

  it('marks the nearest awaited call in the code more strongly than the other', async () => {
    const steps = await stepsOf(name, text);
    const { moment, inside } = steps.find(({ lines }) => lines[2] === 'return ⟦3⟧ + «fib(3)»');
    const rows = text.split('\n').map((source, index) => ({ line: index + 1, source }));
    const digits = marksAt(moment, { name, rows }, false, inside.lines).calls.get(3);
    const marked = (digit) => [...rows[2].source].filter((_, at) => digits[at] === digit).join('');
    expect([marked('2'), marked('1')]).toEqual(['fib(n - 1)', 'fib(n - 2)']);
  });

  it('wants more room for more frames', async () => {
    const steps = await stepsOf(name, text);
    const heights = [1, 3, 5].map(
      (size) => roomFor([steps.find(({ pile }) => pile.size === size).pile], false).height,
    );
    expect(heights[2] - heights[1]).toBe(heights[1] - heights[0]);
    expect(heights[1] - heights[0]).toBeGreaterThan(2 * 40);
  });
});

const JS = 'const f = (x) => x;\nlet n = 4, a = [7, 8];\n';
const PYTHON = 'def f(x): return x\nn = 4; a = [7, 8]\n';
const run = (name, code) => stepsOf(name, (name.endsWith('.py') ? PYTHON : JS) + code);

it.each([
  ['main.js', 'n += f(n - 1);', ['n += «f(3)»']],
  ['main.js', 'a[n - 3] = f(a[0]);', ['a[1] = «f(7)»']],
  ['main.js', 'n = f(1) * n;', ['n = «f(1)» * n']],
  ['main.js', 'n = (n + 1) * f(2);', ['n = 5 * «f(2)»']],
  ['main.js', 'n = f(-2) ** f(2);', ['n = «f(-2)» ** f(2)', 'n = ⟦(-2)⟧ ** «f(2)»']],
  ['main.js', 'n = (n > 9 && f(1)) || f(2);', ['n = (false && ~f(1)~) || «f(2)»']],
  ['main.js', 'n = f(0) && f(1);', ['n = «f(0)» && f(1)']],
  ['main.js', 'n = n < 2 ? 1 : f(n);', ['n = false ? ~1~ : «f(4)»']],
  ['main.js', 'n = f(0) ? 1 : 2;', ['n = «f(0)» ? 1 : 2']],
  ['main.js', 'a = a.map(f);', ['a = «a.map(f)»', 'a = «a.map(f)»']],
  ['main.js', 'n = Math.max( // "most"\n  n,\n  f("//"),\n);', ['n = Math.max(4, «f("//")»)']],
  ['main.py', 'if f(n + 1):\n    pass', ['if «f(5)»:']],
  ['main.py', 'n = 1 if n < 2 else n * f(n - 1)', ['n = ~1~ if False else 4 * «f(3)»']],
  ['main.py', 'b = f(a[:1]) + f(a[1:])', ['b = «f([7])» + f(a[1:])', 'b = ⟦[7]⟧ + «f([8])»']],
  ['main.py', 'n = (n // 2 +  # half\n     f(1))', ['n = (2 + «f(1)»)']],
  [
    'main.py',
    'b = [f(x) for x in a]',
    ['b = [«f(7)» for x in [7, 8]]', 'b = [«f(8)» for x in [7, 8]]'],
  ],
])('%s shows %j as it waits', async (name, code, lines) => {
  expect(callersAt(await run(name, code), 'call')).toEqual(lines);
});

it.each([
  ['n = f(1) + 1;', 'n = ⟦1⟧ + 1'],
  ['f(1);', 'f(1) → ⟦1⟧'],
  ['f();', '⟦f()⟧'],
  ['a = [1].map(f);', 'a = «[1].map(f)»'],
])('shows what %j does with a result', async (code, line) => {
  expect(callersAt(await run('main.js', code), 'return')).toEqual([line]);
});

it('shows an argument as it was, whatever the call does to it', async () => {
  const steps = await run('main.js', 'function grow(b) {\n  b.push(9);\n  return 0;\n}\ngrow(a);');
  expect(steps.at(-3).lines[1]).toBe('«grow([7, 8])»');
});

it.each([0, 10, 20, 30])('keeps the awaited call in a long line, %i terms in', async (before) => {
  const terms = Array(30).fill('1000').toSpliced(before, 0, 'f(n)');
  const [line] = callersAt(await run('main.js', `console.log(${terms.join(', ')});`), 'call');
  expect(line).toContain('«f(4)»');
  expect(line.length).toBeLessThanOrEqual(80);
  expect([line.startsWith('…'), line.endsWith('…')]).toEqual([before > 0, before < 30]);
});

it.each([
  ['main.js', 'if (n % 2 === 1) n++;', '4 % 2 === 1 is false'],
  ['main.js', 'if (n < 0 && a[n] > 1) n++;', '4 < 0 is false, which skips a[n] > 1'],
  ['main.js', 'if (n > 0 && a[0] > 9) n++;', '4 > 0 && 7 > 9 is false'],
  ['main.js', 'if (!a[5 - n]) n++;', '!a[1] is false'],
  [
    'main.js',
    'if (f(n)) n = 0;',
    'Back at the top level, f(4) is 4, which counts as true, n is now 0',
  ],
  ['main.js', 'a = [];\nif (a) {\n}', 'a is [], which counts as true'],
  ['main.js', 'for (let i = 5; i < n; i++) {\n}', '5 < 4 is false'],
  ['main.js', 'n -= -a[0];', '4 - (-7) is 11, so n is now 11'],
  ['main.js', 'if (a && a.pop() > 9) {\n}', '8 was taken from a, and a && 8 > 9 is false'],
  ['main.py', 'if n < 3 and f(1):\n    pass', '4 < 3 is False, which skips f(1)'],
  ['main.py', 'a = []\nwhile a:\n    pass', 'a is [], which counts as False'],
  ['main.js', 'n = n + a.pop();', '8 was taken from a, and 4 + 8 is 12, so n is now 12'],
  [
    'main.py',
    'class Box:\n    def __len__(self): return 0\nb = Box()\nif b:\n    pass',
    'Back at the top level, and b is Box(), which counts as False',
  ],
  ['main.py', 'n = (n + 7) // 2', '(4 + 7) // 2 is 5, so n is now 5'],
])('%s tells %j', async (name, code, told) => {
  const { sentence } = (await run(name, `${code}\nn = 1`)).at(-2);
  expect(sentence.slice(0, told.length)).toBe(told);
});

it("keeps a program's own backticks in the sentence", async () => {
  const steps = await stepsOf('main.js', "const a = 'x`y';\nconst b = `plain`;\nif (b) b.length;");
  expect(steps[1].sentence).toBe("a is 'x`y'; next, line 2 runs const b = `plain`.");
  expect(steps[2].sentence).toContain('next, line 3 tests b.');
});

it("marks a call that is written over lines, but not its callback's body", async () => {
  async function markedLines(text) {
    const rows = text.split('\n').map((source, index) => ({ line: index + 1, source }));
    const steps = await stepsOf('main.js', text);
    const { moment, inside } = steps.find((each) => each.moment.snapshot.depth === 1);
    return [...marksAt(moment, { name: 'main.js', rows }, false, inside.lines).calls.keys()];
  }
  expect(await markedLines('const f = () => 1;\nf(\n  2,\n);')).toEqual([2, 3, 4]);
  expect(await markedLines('[1].forEach((each) => {\n  each++;\n});')).toEqual([1]);
});
