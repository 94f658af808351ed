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
  ['python', 'def f(n):\n    def g():\n        yield n', 'f(4)'],
  ['python', 'def f(es):\n    for a, b in es: pass', 'f([[0, 1], [1, 2], [2, 3]])'],
  ['python', '# Input: a = [3,1], b = "x, y"\ndef f(a, b): pass', 'f([3,1], "x, y")'],
  ['python', 'def f(head):\n    return head[0]', 'f([5, 2, 8, 1, 4])'],
  ['python', 'class A:\n  def go(self, n): pass\n  def f(self): self.go(1)', 'A().f()'],
  ['python', 'class A:\n  def __init__(self, k): pass\n  def f(self, s): pass', 'A(2).f("stack")'],
  ['python', 'class A:\n  @staticmethod\n  def f(n): pass', 'A.f(4)'],
  [
    'python',
    'class A:\n  @property\n  def p(self): pass\n  @classmethod\n  def f(cls): 0',
    'A.f()',
  ],
  ['python', 'class A:\n  def __init__(self, n): pass\nclass B(A):\n  def f(self): 0', 'B(4).f()'],
  ['python', '@dataclass\nclass P:\n  x: int\n  name: str', 'P(0, "stack")'],
  ['python', 'class U:\n  def find(self): 0\nclass A:\n  def f(self): U()', 'A().f()'],
  ['python', 'def f(a):\n  """:type a: List[str]"""', 'f(["pear", "fig", "plum"])'],
  ['javascript', '/** @param {string} a */\nvar f = function (a) {};', 'f("stack");'],
  ['javascript', 'var S = function (k) {}; S.prototype.f = function (n) {};', 'new S(2).f(4);'],
  ['javascript', 'class A { #p() {} get q() {} static f(n) {} }', 'A.f(4);'],
  [
    'typescript',
    'class A { constructor(private s: string) {} private g() {} f = () => 1 }',
    'new A("stack").f();',
  ],
])('%s: %s is called as %s', (language, source, call) => {
  expect(firstPlan(language, source).call).toBe(call);
});

test.each([
  ['javascript', ['function f() {} f()']],
  ['javascript', ['function f() {} const all = [1].map(f)']],
  ['javascript', ['function f() {} const table = { f }']],
  ['javascript', ['function f() {} class A { m() { f() } } new A()']],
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
    typescript:
      'export const f = (a: T[], {b}, ...c) => 1, [d] = e; function* g(h = 1) {} g.prototype.m = () => 1; class $ extends $ { static i = 1; constructor(private j) {} k(l: ListNode) {} }',
    python:
      '@d\ndef f(a: int, *, b=1, **c):\n    yield a\nx, y = lambda z: z, 2\nclass A(A):\n  v: int\n  @s\n  def m(self, root): root.left',
  };
  for (const [language, source] of Object.entries(sources)) {
    for (let end = 0; end <= source.length; end++) {
      expect(firstPlan(language, source.slice(0, end)).cells).toHaveLength(1);
    }
  }
});
