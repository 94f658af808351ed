import { expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { expectAsInNode } from './real-node.ts';
import { printed, run } from './run.ts';

const SAY =
  'const say = console.log, fails = (f) => { try { f(); return false; } catch (e) { return e.name; } };\n';

test.each(
  Object.entries({
    'undeclared variables': `function f() { for (i = 0; i < 2; i++) [a, { b }] = [i, { b: 2 }]; for (k in { z: 1 }); } f(); say(i, a, b, k, globalThis.i, delete a, typeof a)`,
    this: `var v = 1; function f() { return this; } say(this, this === module.exports, f() === globalThis, globalThis.v, typeof f.call(1), (function () { 'use strict'; return this; })(), arguments.length)`,
    arguments: `function f(a, b) { arguments[0] = 5; b = 6; return [a, arguments[1], arguments.callee === f]; } say(f(1, 2), (function (a, a) { return a; })(1, 2))`,
    with: `var x = 1, o = { x: 2, f() { return this.x; } }, m = new Map(); with (o) { x++; var y = f(); z = 3; } with (Math) with (m) set(max(1, 2), PI > 3); say(x, o.x, y, z, m)`,
    'old syntax': `var let = 010, static = '\\101', yield = 09, await = 1; say(let, static, yield, await); let undefined = 1; say(undefined); if (let) return; say('no')`,
    'functions in blocks': `say(typeof f); { function f() {} } if (f) function g() {} let h = 1; { function h() {} } say(typeof f, typeof g, h)`,
    'silent failures': `const o = Object.freeze({ a: 1 }); o.a = 2; 'text'[0] = 'x'; NaN = 1; say(o, delete o.a)`,
    'strict parts': `class A { m() { u = 1; } } say(fails(() => new A().m()), fails(function () { 'use strict'; (() => { u = 1; })(); }), fails(() => { u = 1; }))`,
    'yield in a pattern': `const x = {}; function* g() { for ([[x[yield]]] of [[[1]]]); for ({ a: x[yield] } of [{ a: 2 }]); [x[yield]] = [3]; [...x[yield]] = [4]; for (const [v = yield] of [[]]) say(v); } const it = g(); for (const k of ' abcde') it.next(k); say(x)`,
  }),
)('as in Node: %s', (_, text) => expectAsInNode(SAY + text));

test.each([
  ['main.js', `'use strict'; n = 1;`],
  ['main.js', 'n = 1; export {};'],
  ['main.mjs', 'n = 1;'],
  ['main.ts', 'n = 1;'],
])('%s stays strict: %s', async (file, text) => {
  expect((await run(text, { file })).outcome.problem.explanation).toContain('needs `let`');
});

test('a script that is given helpers stays a script', async () => {
  const files = [
    { name: 'main.js', text: 'function f() { n = one(); return n; }\nmodule.exports = f;' },
    { name: 'helpers.ts', text: 'export const one = () => 1;' },
  ];
  const entry = { file: 'main.js', name: 'f', helpers: 'helpers.ts' };
  const recording = await runCode({ language: 'javascript', files, entry });
  expect(recording.at(recording.length - 1)).toMatchObject({ kind: 'end', result: 1 });
});

test('an undeclared variable is drawn as a global, with one note', async () => {
  const recording = await run(`function f() { total = 0; total++; } f(); f(); require('./b');`, {
    others: { 'b.js': 'total += 4; globalThis.meant = 1;' },
  });
  expect(recording.at(recording.length - 1).globals.slice(1)).toMatchObject([
    { name: 'total', value: 5 },
    { name: 'meant', value: 1 },
  ]);
  expect(recording.asides).toMatchObject([
    { kind: 'note', text: expect.stringContaining('`total`') },
  ]);
});

test('variables are drawn truly through `with` and `arguments`', async () => {
  const text =
    'var x = 1, y = 1, o = { x: 1 };\nwith (o) x = y = 2;\n(function (a) { arguments[0] = 3; })(0);';
  const recording = await run(text);
  const [inside, end] = [recording.at(recording.length - 2), recording.at(recording.length - 1)];
  const [x, y, o] = end.globals.map(({ value }) => value);
  expect([x, y, end.object(o).get('x'), inside.frame(0).variables[0].value]).toEqual([1, 2, 2, 3]);
});

test('sloppy mode opens no way to the recorder', async () => {
  const text = `const asked = new Set(), spy = new Proxy({}, { has: (_, name) => !asked.add(name) });
    with (spy) { let a = [0]; a[a.length] = (() => 1)(); [1].map(function () { this.seen = 1; }); }
    function f() { return [f.caller, arguments.callee.caller, f.arguments]; }
    console.log([...asked], f(), [...arguments].map((each) => typeof each), Object.keys(globalThis));`;
  expect(await printed(text)).toBe(
    "[] [ undefined, undefined, undefined ] [ 'object', 'function', 'object', 'string', 'string' ] [ 'seen' ]\n",
  );
  const callee = `try { console.log(typeof arguments.callee); } catch (error) { console.log(error.name); }`;
  expect(await printed(callee)).toBe('TypeError\n');
  const forged = `with (new Proxy({}, { has: () => true, get: () => () => 0 })) for (;;);`;
  expect((await run(forged, { limits: { steps: 100 } })).outcome.limit).toBe('steps');
});

test('Intl is not given text without limit', async () => {
  const count = (size) =>
    `try { console.log([...new Intl.Segmenter().segment('a'.repeat(${size}))].length); } catch (error) { console.log(error.name); }`;
  expect(await printed(count(3) + count(200_000))).toBe('3\nRangeError\n');
});
