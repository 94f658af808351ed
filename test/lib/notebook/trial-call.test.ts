import { expect, test } from 'vitest';
import { planNotebook } from '../../../src/lib/notebook/plan.ts';
import { notebookOf } from './notebooks.ts';

const firstPlan = (language, ...cells) => planNotebook(notebookOf(language, ...cells)).get('1');

test.each([
  ['javascript', 'function f(n) { return f(n - 1) }', 'f(4);'],
  ['javascript', 'const f = (a, memo = {}) => a[0]', 'f([5, 2, 8, 1, 4]);'],
  ['javascript', 'var f = function (s) {}; module.exports = { f }', 'f("stack");'],
  ['javascript', 'const grid = [[1]]; export function f(grid, x) {}', 'f(grid, 0);'],
  ['javascript', 'function helper() {} function main() { helper() }', 'main();'],
  ['javascript', 'function even(n) { odd(n) } function odd(n) { even(n) }', 'even(4);'],
  ['javascript', 'function* f(n) { yield n }', 'console.log([...f(4)]);'],
  ['typescript', 'function f(a: string, b: boolean, c?: number) {}', 'f("stack", true);'],
  ['python', '"""Doc."""\n@cache\ndef f(n: int, *rest, k=1):\n    return f(n)', 'f(4)'],
  ['python', 'def f(a: list[int], *, size):\n    pass', 'f([5, 2, 8, 1, 4], size=4)'],
  ['python', 'def f(n):\n    yield n', 'print(list(f(4)))'],
])('%s: %s is called as %s', (language, source, call) => {
  expect(firstPlan(language, source).call).toBe(call);
});

test.each([
  ['javascript', ['function f() {} f()']],
  ['javascript', ['function f() {} const all = [1].map(f)']],
  ['javascript', ['function f() {} const table = { f }']],
  ['javascript', ['function f() {} class A { m() { f() } }']],
  ['javascript', ['function f() {}', 'function g() { f() } g()']],
  ['python', ['def f():\n    pass\nif __name__ == "__main__":\n    f()']],
])('%s: %j has no fields', (language, cells) => {
  expect(firstPlan(language, ...cells).trial).toBeNull();
});

test('a cell that does its own work calls a spare function only when asked', () => {
  const text = 'function spare(n) {}\nconsole.log(1) // spare(1)';
  expect(firstPlan('javascript', text)).toMatchObject({
    call: null,
    trial: { choices: ['spare'] },
  });
  const call = { name: 'spare', args: ['9'] };
  expect(firstPlan('javascript', { text, call }).call).toBe('spare(9);');
});

test('an empty field leaves the default, and a phone’s curly quotes are straightened', () => {
  const call = { name: 'f', args: ['', '“hi”'] };
  expect(firstPlan('javascript', { text: 'function f(a = 1, b = 2) {}', call }).call).toBe(
    'f(undefined, "hi");',
  );
  expect(firstPlan('python', { text: 'def f(a=1, b=2): pass', call }).call).toBe('f(b="hi")');
});

test('arguments typed for one function do not pass to the one pasted over it', () => {
  const call = { name: 'old', args: ['"left over"'] };
  expect(firstPlan('javascript', { text: 'function f(n) {}', call }).call).toBe('f(4);');
});

test('every half-typed program has a plan', () => {
  const sources = {
    typescript: 'export const f = (a: T[], {b}, ...c) => 1, [d] = e; function* g(h = 1) {}',
    python: '@d\ndef f(a: int, *, b=1, **c):\n    yield a\nx, y = lambda z: z, 2',
  };
  for (const [language, source] of Object.entries(sources)) {
    for (let end = 0; end <= source.length; end++) {
      expect(firstPlan(language, source.slice(0, end)).cells).toHaveLength(1);
    }
  }
});
