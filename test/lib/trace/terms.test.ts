import { describe, expect, test } from 'vitest';
import { run } from '../sandbox/run.ts';
import { checkTerms, generate } from './generated-terms.ts';
import { trace } from './run-natively.ts';
import { lineSoFar, results, termsUnder, textOf, waitingLines } from './show-working.ts';

const JAVASCRIPT = {
  prelude: [
    'let g = 1, out = "", row = [3, 0, 2], grid = [[1, 2], [0, 4]], none = null;',
    'function f(x) { entered(); g++; row[0]++; out += "f" + x; return x; }',
    'function boom() { entered(); throw 1; }',
    'const box = { n: 5, get v() { entered(); return g++; }, m(x) { entered(); return this.n + x; } };',
  ],
  leaves: [
    'a',
    'é',
    'g',
    '0',
    '7',
    '-1',
    '0.5',
    'null',
    "'😀'",
    'a++',
    '‹a› - ‹1›',
    '‹é› < ‹a›',
    '‹row›[‹é›]',
    '‹‹grid›[‹é›]›?.[‹0›]',
    '‹‹grid›[‹1›]›[‹a›]',
    '‹box›.v',
    '‹row›.length',
    '‹‹a› * ‹é›› % ‹g›',
  ],
  forms: [
    '# + #',
    '# - #',
    '# < #',
    '# === #',
    '# === ‹null›',
    '# && #',
    '# || #',
    '# ?? #',
    '# ? # : #',
    '!#',
    'f(#)',
    'f(#)',
    '‹box›.m(#)',
    '‹box›?.m(#)',
    '‹none›?.m(#)',
    '‹row›[#]',
    'a = #',
    'g += #',
    '‹row›.unshift(#)',
    'Math.max(#, ...‹row›, #)',
    `\`<\${#}\${#}>\``,
    'typeof #',
    '‹[#, #]›.length',
    '‹‹a› > ‹2›› ? ‹boom()› : #',
  ],
  statements: [
    'return #;',
    'const x = #, y = ‹‹x› + #›;',
    'if (#) return #;',
    '‹row›[#] = #;',
    'a += #;',
    '‹f(#)›;',
    '[a, ‹row›[‹a›]] = [#, #];',
    'for (let i = 0; ‹‹‹i› < ‹1›› && #›; ) break;',
  ],
  brackets: ['(#)'],
  around: (i, a, b) => [
    `function t${i}(a, é) {`,
    ['}', `try { out += t${i}(${a}, ${b}); } catch { failed(); }`],
  ],
};

/** Runs both forms in Node itself. */
function oracle({ plain, watched }) {
  const log = [];
  const open = [];
  let calls = 0;
  const hooks = {
    start: (id) => open.push(id),
    close: (_, value) => log.push(['value', open.pop(), value, calls]) && value,
    entered: () => log.push(['call', open.at(-1), calls++]),
    failed: () => log.push(...open.splice(0).map((id) => ['failed', id])),
  };
  new Function(...Object.keys(hooks), watched)(...Object.values(hooks));
  return { log, out: new Function(`${UNWATCHED}${plain}; return out`)() };
}

const UNWATCHED = 'const entered = Number, failed = Number;';
/** On the first line, so that no span moves. */
const runnable = ({ plain }) => `${UNWATCHED}${plain}\r\nconsole.log(out);`;

describe('on generated expressions, each term has the value, the time and the call that Node gives it', () => {
  test.each([1, 2])('natively, with seed %i', (seed) => {
    const program = generate(JAVASCRIPT, seed, 160);
    const { log, out } = oracle(program);
    const recording = trace(runnable(program), { makeConsole: (print) => ({ log: print }) });
    expect(recording.output).toBe(out);
    checkTerms(recording, program, log);
  });

  test.each([3, 4])('in the sandbox, with seed %i', async (seed) => {
    const program = generate(JAVASCRIPT, seed, 160);
    const { log, out } = oracle(program);
    const recording = await run(runnable(program));
    expect(recording.output).toBe(`${out}\n`);
    checkTerms(recording, program, log);
  });

  test('in TypeScript, whose types move the columns', async () => {
    const brackets = ['(#)', '((#)!)', '((#) as Map<a, (g) => g[0]>)', '(<a>(#))'];
    const program = generate({ ...JAVASCRIPT, brackets }, 5, 100);
    const untyped = generate({ ...JAVASCRIPT, brackets: brackets.map(() => '(#)') }, 5, 100);
    checkTerms(await run(runnable(program), { file: 'main.ts' }), program, oracle(untyped).log);
  });
});

const FIB = 'function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\n';

test('a test and a return on one line are two statements', async () => {
  const text = `${FIB}fib(1);`;
  const recording = await run(text);
  expect(recording.workingAt(2, 0).role).toBe('test');
  expect(results(recording, text, 2)).toEqual(['n → 1', '2 → 2', 'n < 2 → true']);
  expect(lineSoFar(recording, text, 3, 0)).toBe('return 1;');
});

test.each([
  [
    'a sum',
    `${FIB}fib(2);`,
    ['«fib(2)»;', 'return «fib(1)» + fib(n - 2);', 'return 1 + «fib(0)»;'],
  ],
  [
    'arguments over several lines',
    `${FIB}console.log(\n  fib(1),\n  fib(0),\n);`,
    ['console.log( «fib(1)», fib(0), );', 'console.log( 1, «fib(0)», );'],
  ],
  [
    'each part of a loop’s head',
    `${FIB}for (let i = fib(0); i < fib(1); i += fib(1));`,
    [
      'for (let i = «fib(0)»; i < fib(1); i += fib(1))',
      'for (let i = fib(0); 0 < «fib(1)»; i += fib(1))',
      'for (let i = fib(0); i < fib(1); i += «fib(1)»)',
      'for (let i = fib(0); 1 < «fib(1)»; i += fib(1))',
    ],
  ],
  [
    'other heads',
    `${FIB}while (fib(0));\ndo {} while (fib(0));\nswitch (fib(1)) { case fib(0): }`,
    ['while («fib(0)»)', 'while («fib(0)»)', 'switch («fib(1)»)', '«fib(0)»'],
  ],
  ['an arrow’s body', 'const f = (n) => n && n + f(n - 1);\nf(1);', ['«f(1)»;', '1 && 1 + «f(0)»']],
  [
    'a constructor and its parent',
    'class A { constructor(n) {} }\nclass B extends A { constructor(n) { super(n + 1); } }\nconst b = new B(1);',
    ['const b = «new B(1)»;', '«super(2)»;'],
  ],
  [
    'a callback',
    'const a = [1, 2];\nconst n = 1 + a.map((x) => x).length;',
    Array(2).fill('const n = 1 + «[1, 2].map((x) => x)».length;'),
  ],
  [
    'a generator, in every round',
    'function* g() { yield 1; }\nfor (const x of g());',
    Array(2).fill('for (const x of «g()»)'),
  ],
  [
    'a new object that a parameter takes',
    'const a = [1, 2];\nconst f = (b) => b;\nf(a.slice(1));',
    ['«f([2])»;'],
  ],
  [
    'a line that has paused',
    `${FIB}async function f(n) { return n + await 2 + fib(1); }\nf(5);`,
    ['«f(5)»;', null, 'return 7 + «fib(1)»;'],
  ],
  ['a timer, which no line waits for', 'setTimeout(() => {});', [null]],
])('a frame waits in %s', async (_, text, lines) => {
  expect(waitingLines(await run(text), text)).toEqual(lines);
});

test('frames that never get their answers still show what they wait for', async () => {
  const text = 'function f(n) {\n  return n < 0 ? g(n) : n * f(n + 1);\n}\nf(1);';
  const recording = await run(text, { limits: { frames: 5 } });
  const lines = [0, 3].map((level) => lineSoFar(recording, text, recording.length - 1, level));
  expect(lines).toEqual(['return false ? g(n) : 1 * «f(2)»;', 'return false ? g(n) : 4 * «f(5)»;']);
});

test('a return step shows its return statement, even after a finally', async () => {
  const text =
    'function f(n) {\n  try {\n    return n + 1;\n  } finally {\n    n = 9;\n  }\n}\nf(1);';
  const recording = await run(text);
  expect(results(recording, text, recording.call(0).endStep)).toEqual([
    'n → 1',
    '1 → 1',
    'n + 1 → 2',
  ]);
});

test('an index that is assigned to has its operands', async () => {
  const text = 'const d = [[0], [0]], i = 1;\nd[i - 1][0] += 2;';
  const recording = await run(text);
  const [target] = recording.workingAt(1, -1).terms;
  expect(target).toMatchObject({ kind: 'index', isTarget: true, isKept: false });
  expect(target.terms[0].terms).toMatchObject([{ name: 'd' }, { value: 0, kind: 'operation' }]);
});

test('a constructor’s parameter properties take no columns', async () => {
  const text = 'class P { constructor(public x: number) { this.x += x * 2; } }\nnew P(3);';
  const recording = await run(text, { file: 'main.ts' });
  const working = recording.workingAt(recording.call(0).endStep - 1, 0);
  const texts = termsUnder(working).map(({ span }) => textOf(text, span));
  expect(texts).toEqual(['this', 'this.x', 'x', '2', 'x * 2']);
});

test('passing objects and long strings stay out of the trace', async () => {
  const text =
    "const a = Array(2000).fill(1), s = 'x'.repeat(2000);\nfor (let i = 0, n = 0; i < 1000; i++)\n  n += a.slice(1).length + (s + i).length;";
  const recording = await run(text);
  expect(results(recording, text, 2)).toEqual(
    expect.arrayContaining(['a.slice(1) → ?', 's + i → ?', '(s + i).length → 2001']),
  );
  expect(recording.byteLength).toBeLessThan(100_000);
});

test('a sum of hundreds of parts still runs', async () => {
  const { output } = await run(`const n = 1;\nconsole.log(${Array(700).fill('n').join(' + ')});`);
  expect(output).toBe('700\n');
});
