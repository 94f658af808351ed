import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkSyntax } from '../../../src/lib/sandbox/check-syntax.ts';
import { compile } from '../trace/run-natively.ts';
import { run } from './run.ts';

const explanationOf = async (text) =>
  (await run(text, { limits: { steps: 20_000 } })).outcome.problem.explanation;

describe('a mistake is explained in a beginner’s words', () => {
  test.each([
    [
      'const grid = [[0], [0]], y = 1;\ngrid[y + 1][0] = 1;',
      '`grid[2]` does not exist: grid has 2 rows',
    ],
    ['const stack = [];\nstack[stack.length - 1].x;', '`stack[-1]` does not exist: stack is empty'],
    [
      'const node = { next: null };\nnode.next.value;',
      '`node.next` is `null`, so it has no `value`',
    ],
    [
      'function f() {}\nf().length;',
      '`f()` gave back `undefined`, which has no `length`. Is a `return` missing?',
    ],
    ['const s = [];\ns.pop().x;', '`s.pop()` gave back `undefined`'],
    ['const s = [];\ns.append(1);', '`s` has no method called `append`. Did you mean `push`?'],
    ['const s = [1];\ns.length();', '`s.length` is `1`, not a function'],
    ['Math.flor(1);', 'Did you mean `floor`?'],
    [
      'let total = 0;\ntotl + 1;',
      'Nothing called `totl` has been declared here. Did you mean `total`?',
    ],
    ['"use strict"; for (i = 0; i < 1; i++);', 'needs `let`'],
    ['print(1);', 'Did you mean `console.log`?'],
    ['document.title;', '`document` is not supported here. A program here has no page'],
    ['fetch("data.json");', 'no network. Put the data in a variable'],
    ['require("lodash");', `The package 'lodash' is not installed`],
    ['require("./gone");', `There is no file called './gone'`],
    ['require("fs").readFileSync("in.txt");', 'Give the data as input'],
    ['export const os = require("os");', 'no `require` in a file that uses `import`'],
    ['const n = 1;\nn++;', '`n` cannot be given a new value'],
    ['n;\nlet n;', '`n` is used before the line that declares it'],
    ['const [a] = 5;', 'takes items one by one'],
    ['throw new RangeError("full");', 'threw `RangeError: full`, and nothing caught it'],
  ])('%s', async (text, words) => {
    expect((await explanationOf(text)).replaceAll('`', '')).toContain(words.replaceAll('`', ''));
  });

  test.each([
    [`import { x } from './gone.js';`, `There is no file called './gone.js'`],
    [`import { y } from 'stackbook/x';`, `'stackbook/x' does not export \`y\`. It exports x.`],
  ])('%s', async (text, words) => {
    const { outcome } = await run(text, { others: { 'stackbook/x': 'export const x = 1;' } });
    expect(outcome.problem.explanation).toContain(words);
  });
});

describe('a syntax error has its line, its column and its cause', () => {
  const check = (text, name = 'main.js') => checkSyntax({ name, text }, 'javascript');

  test.each([
    ['let a;\nconsole.log(“hi”);', 2, 13, '“ is a curly quote'],
    [`let a = 'hi’;`, 1, 9, '’ is a curly quote'],
    ['let a = 1 – 2;', 1, 11, '– looks like -'],
    ['f（1);', 1, 2, '（ looks like ('],
    ['function f() {\r\n  return (1;\r\n}', 2, 12, 'The `(` on line 2 is never closed'],
    ['function f() {\n  if (1) {\n}\n\n', 3, 1, 'The `{` on line 1 is never closed'],
    ['f(1));', 1, 5, 'This `)` has nothing to close'],
    ['let a; let a;', 1, 12, '`a` is declared twice'],
    ['def f(n):', 1, 5, 'Use `function`'],
    ['if (a and b) {}', 1, 7, 'Use `&&`'],
    ['# note', 1, 2, 'A comment starts with `//`'],
    ['class A { @log m() {} }', 1, 11, '`decorators` is not supported'],
    ['[1 2]', 1, 4, 'did not expect `2`'],
  ])('%s', (text, line, column, words) => {
    const problem = check(text);
    expect(problem.position).toMatchObject({ line, column });
    expect(problem.explanation).toContain(words);
  });

  test('in TypeScript, the column is that of the text as written', () => {
    expect(check('let n: number = 1; let n: string;', 'main.ts').position.column).toBe(24);
    expect(check('let n: number = (1;', 'main.ts').position.column).toBe(19);
    expect(check('let n: string = “a”;', 'main.ts').explanation).toContain('curly quote');
  });

  test('a sound file has none, whatever it imports', () => {
    expect(check(`import { a } from './a.js'; export { a }; export * from './b.js'; a();`)).toBe(
      null,
    );
  });

  test.each([
    ['async function f() { await 1; } setTimeout(f); n = 010; with (require("fs")) return;', null],
    ['import os from "node:os"; await import(import.meta.url);', null],
    ['eval("1");', '`eval` is not supported'],
    ['const f = () => fetch("a");', '`fetch` is not supported'],
    ['const http = require("http");', '`http` is not supported'],
    ['import net from "node:net";', '`net` is not supported'],
  ])('only what is left out is reported: %s', (text, message) => {
    expect(check(text)?.message ?? null).toBe(message);
  });

  test('a program nested past reading is refused', () => {
    expect(check(`${'['.repeat(50_000)}${']'.repeat(50_000)}`).explanation).toContain('too deeply');
  });

  test('mangled programs are refused clearly, or become code that loads', () => {
    const pieces =
      `class A extends B { #p = [1]; static { x?.[0].push(\`\${y}\`) } *g(a = b[0], ...c) {
      l: for (const [i, { j = 2 }] of yield* c) try { if (i in j) continue l; else delete a.b } finally { a **= 2 }
      switch (a) { case 1: let z = () => this.#p++; default: return new z.q } } }`.split(
        /(?=\W)|(?<=\W)/,
      );
    const edits = fc.array(fc.tuple(fc.nat(pieces.length - 1), fc.constantFrom('', ...pieces)), {
      maxLength: 2,
    });
    const property = fc.property(edits, fc.constantFrom('main.js', 'main.ts'), (changes, file) => {
      const text = Object.assign([...pieces], Object.fromEntries(changes)).join('');
      const problem = check(text, file);
      if (problem) expect(problem.position.line).toBeGreaterThan(0);
      else expect(compile(text, { file }).modules).toHaveLength(1);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
