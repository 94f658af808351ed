import { describe, expect, test } from 'vitest';
import { loadExercise } from '../../../src/lib/exercises/catalogue.ts';
import { mutantsOf } from '../../../src/lib/source/mutants.ts';
import { runCode } from './support.ts';

const inBook = async (id, language = 'typescript') =>
  (await loadExercise(id)).variant({ seed: 'book', language });
const check = async (id, code, language) => (await inBook(id, language)).checkCode(code, runCode);

async function modelOf(id, language) {
  const variant = await inBook(id, language);
  return variant.describe((await variant.solve(runCode)).answer).text;
}

async function expectRight(id, code, language) {
  const { score, message } = await check(id, code, language);
  expect(score, message).toBe(1);
}

describe('wrong code that is right on a few inputs', () => {
  const RULE = 'hanoi-array/mend-the-rule';
  const COMPARE = 'table[fromRow][from] < table[toRow][to]';

  test.each([
    ['comparing the pegs', (code) => code.replace(COMPARE, 'from > to')],
    ['moving disc 1 alone', (code) => code.replace(COMPARE, 'table[fromRow][from] === 1')],
    [
      'checking the empty pegs in the wrong order',
      (code) => code.replace(/( {2}if .*\n)( {2}if .*\n)/, '$2$1'),
    ],
  ])('%s fails, on a run that opens', async (_name, spoil) => {
    const { score, evidence } = await check(RULE, spoil(await modelOf(RULE)));
    expect(score).toBeLessThan(1);
    expect(evidence.run.args[0].length, 'discs').toBeLessThanOrEqual(4);
  });

  test('code with no base case is not told about its base case', async () => {
    const code = "function spell(text) { return text[0] + '+' + spell(text.slice(1)); }";
    const { score, message } = await check('first-recursion/spell-out', code);
    expect(score).toBe(0);
    expect(message).not.toContain('your base case');
  });

  test('a mistake that we do not know is shown on the smallest input', async () => {
    const code =
      'function countOf(letter, text) { return text.length > 2 ? 9 : text.split(letter).length - 1; }';
    const { evidence } = await check('first-recursion/count-letter', code);
    expect(evidence.run.args[1]).toHaveLength(3);
  });
});

describe('code that is right only on its first call', () => {
  test.each([
    [
      'first-recursion/count-letter',
      'typescript',
      'let n = 0;\nfunction countOf(c, t) { if (!t) return n; if (t[0] === c) n++; return countOf(c, t.slice(1)); }',
    ],
    [
      'first-recursion/count-letter',
      'python',
      'def count_of(c, t, found=[]):\n    if not t: return len(found)\n    if t[0] == c: found.append(c)\n    return count_of(c, t[1:])',
    ],
    [
      'maze-recursion/count-cells',
      'typescript',
      `let n = 0;
      function countCells(grid, x, y) {
        if (!isFree(grid, x, y)) return n;
        grid[y][x] = VISITED;
        n++;
        for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) countCells(grid, x + dx, y + dy);
        return n;
      }`,
    ],
  ])('%s in %s earns half', async (id, language, code) => {
    expect(await check(id, code, language)).toMatchObject({
      score: 0.5,
      message: expect.stringContaining('but not the second'),
    });
  });
});

describe('recursion must do the work', () => {
  const SPELL = 'first-recursion/spell-out';
  const markOf = async () => /puts a `(.)`/.exec((await inBook(SPELL)).prompt)[1];

  test.each([
    [
      'a loop',
      `if (!text) return '';\nlet all = text[0];\nfor (const c of text.slice(1)) all += M + c;\nreturn all + spell('');`,
      'there is a loop',
    ],
    ['one empty call', `return text && [...text].join(M) + spell('');`, 'go no deeper'],
    [
      'calls whose results are dropped',
      'if (text) spell(text.slice(1));\nreturn [...text].join(M);',
      'calls taken out',
    ],
    ['no call', 'return [...text].join(M);', 'no function calls itself'],
  ])('%s earns half', async (_name, body, words) => {
    const code = `const M = '${await markOf()}';\nfunction spell(text) {\n${body}\n}`;
    expect(await check(SPELL, code)).toMatchObject({
      score: 0.5,
      message: expect.stringContaining(words),
    });
  });

  test('and in Python', async () => {
    const code = `def spell(text):\n    if text: spell(text[1:])\n    return "${await markOf()}".join(text)`;
    expect((await check(SPELL, code, 'python')).message).toContain('calls taken out');
  });
});

describe('efficiency is judged by how the calls grow', () => {
  const POWER = 'counting-calls/ask-once';

  test('the textbook power passes, with a helper', () =>
    expectRight(
      POWER,
      `const square = (x) => x * x;
      function power(base, n) {
        if (n === 0) return 1;
        return n % 2 ? base * power(base, n - 1) : square(power(base, n / 2));
      }`,
    ));

  test('a power that never halves does not', async () => {
    const code = 'const power = (base, n) => (n ? base * power(base, n - 1) : 1);';
    expect((await check(POWER, code)).message).toContain('can be halved');
  });

  const memoized = (key) => `function memoize(f) {
      const seen = new Map();
      return (x, y) => {
        if (!seen.has(${key})) seen.set(${key}, f(x, y));
        return seen.get(${key});
      };
    }
    const routes = memoize((x, y) => (x && y ? routes(x - 1, y) + routes(x, y - 1) : 1));`;

  test('a memo in a wrapper passes, though neither function has a name', () =>
    expectRight('counting-calls/routes', memoized("x + ',' + y")));

  test('a memo whose keys collide does not', async () => {
    const { message } = await check('counting-calls/routes', memoized("'' + x + y"));
    expect(message).toContain('and should return');
  });

  test('a memo in an inner function passes', () =>
    expectRight(
      'counting-calls/routes',
      `function routes(x, y, memo) {
        const go = (a, b) => (a && b ? (memo[b][a] ||= go(a - 1, b) + go(a, b - 1)) : 1);
        return go(x, y);
      }`,
    ));
});

describe("a learner's own tests and helpers do not count against them", () => {
  test.each([
    ['hanoi-array/list-a-peg', 'typescript', 'console.log("Testing");\nshowPeg([[1, 0, 0]], 0);'],
    ['counting-calls/ask-once', 'typescript', 'for (let n = 0; n < 1e6; n++) power(2, n);'],
    ['maze-recursion/mend', 'typescript', 'const grid = [[0]];\nconsole.log(explore(0, 0));'],
    ['hanoi-recursion/mend', 'python', 'move_tower(2, [2, 1], [], [])'],
    ['first-recursion/stairs', 'python', 'n = int(input())\nassert ways(n) == -1'],
  ])('%s in %s, with\n%s', async (id, language, own) =>
    expectRight(id, `${await modelOf(id, language)}\n\n${own}`, language),
  );

  test('their own moveDisc takes the place of ours, and may push before it pops', async () => {
    const own = 'function moveDisc(a, b) { b.push(a.at(-1)); a.pop(); }';
    await expectRight('hanoi-recursion/mend', `${await modelOf('hanoi-recursion/mend')}\n${own}`);
  });

  test('in Python too, where a wrong one is theirs to mend', async () => {
    const code = `def move_disc(a, b): pass\n${await modelOf('hanoi-recursion/mend', 'python')}`;
    expect((await check('hanoi-recursion/mend', code, 'python')).score).toBe(0);
  });

  test('a constant may be worked out from a helper', async () => {
    const id = 'arrows-recursion/count-solutions';
    const model = (await modelOf(id, 'python')).replace('range(4)', 'KINDS');
    await expectRight(id, `KINDS = range(len(OFFSETS))\n${model}`, 'python');
  });

  test('a mistake keeps its line and its feedback beside a test call', async () => {
    const variant = await inBook('hanoi-recursion/mend');
    const [{ answer, message }] = await variant.mistakes(runCode);
    const call = 'moveTower(1, [1], [], []);\n';
    expect((await variant.check(call + answer, runCode)).message).toContain(message);
    const broken = `${call}function moveTower() {\n  oops();\n}`;
    expect((await variant.check(broken, runCode)).line).toBe(3);
  });
});

test('mutants change an operator, a constant, the order of arguments or a statement', () => {
  expect(mutantsOf('f(a, b + 1);', 'typescript').sort()).toEqual(
    [';', 'f(a, b - 1);', 'f(a, b + 2);', 'f(a, b + 0);', 'f(b + 1, a);'].sort(),
  );
});
