import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { printed, run } from './run.ts';

const SAY = 'const say = (...values) => console.log(values.join());';

function printedByNode(text) {
  let output = '';
  runInNewContext(text, { console: { log: (line) => (output += `${line}\n`) } });
  return output;
}

const PROGRAMS = {
  'function names': `
    const a = () => {}, b = function () {}, c = class {}; let d; d = () => {}; let e; (e) = () => {};
    const { f = () => {} } = {}, o = { g() {}, h: () => {}, ['i' + 1]: class {} }; o.j = () => {};
    let k; k ??= function () {}; function l() { return () => {}; } class M { n = () => {}; static #p = () => {}; static p = M.#p }
    say(...[a, b, c, d, f, o.g, o.h, o.i1, o.j, k, l, l(), new M().n, M.p].map((x) => x.name), l.length);
    say((function () { return this.name; }).call(function () {}), new Map().set(() => {}, 1).keys().next().value.name)`,
  'order of evaluation': `
    const t = (n, v) => (say(n), v), key = { toString: () => t('key', 'k') }, o = { k: 1, push: (x) => x };
    t(1, o)[t(2, 'k')] = t(3, 2); t(4, o).push(t(5)); t(6, o)[key]; [t(7, o).a, t(8, o).b = t(9)] = t(10, [1]);
    let a = [0, 0], first = a, i = 0; a[i++] = (a = [5], i++); say(first, a, i); delete t(11, o)[key]; say(o.k)`,
  'use before declaration': `
    for (const f of [() => { x; let x; }, () => { typeof y; const y = 1; }, () => { z = 1; let z; }, (p = q, q) => {},
      () => { new C(); class C {} }, () => { for (const w of w); }, () => { const c = 1; c++; }])
      try { f(); say('ran'); } catch (e) { say(e.name); }`,
  hoisting: `
    function f(a) { say(typeof a, typeof g, v); function a() {} var v = 1; function g() { return 1; } function g() { return l; } let l = 2; var g; return g(); }
    say(f(1)); { function inner() {} } say(typeof inner); try { throw 1; } catch (e) { var e = 2; say(e); } say(e)`,
  'closures in loops': `
    const fs = []; for (let i = 0, g = () => i; i < 3; i++) fs.push(() => i++, g); for (const k in { a: 1 }) fs.push(() => k);
    say(fs.map((f) => f() + '/' + f())); for (let [u, w = () => u++] of [[1]]) say(w(), u);
    for (var n = ('a' in {}) ? 1 : 2; n < 3; n++) say(n)`,
  labels: `
    a: b: for (const i of [1, 2, 3]) { c: for (const j in [0, 0]) { switch (i) { case 1: continue a; case 2: continue; default: break b; } } say(i); }
    d: { say('in'); break d; } let n = 0; e: do { if (++n < 3) continue e; say(n); } while (n < 3)
    for (const x of [1, 2]) { try { continue; } finally { say('f', x); } }`,
  'try and finally': `
    const fs = [() => { try { return 1; } finally { return 2; } }, () => { for (;;) try { return 1; } finally { break; } },
      () => { try { throw 1; } catch ({ x = 3 }) { return x; } finally { say('f'); } }, () => { try { try { throw 4; } finally { say('g'); } } catch (e) { return e; } }];
    say(fs.map((f) => f()))`,
  generators: `
    function* g() { try { say(yield 1, yield); return yield* h(); } catch (e) { yield e; } finally { yield 'f'; } }
    function* h() { try { yield 2; return 3; } finally { say('h'); } }
    for (const last of ['next', 'throw', 'return']) { const it = g(); say(JSON.stringify([it.next(), it.next('a'), it.next('b'), it[last](9), it.next(), it.next()])); }
    const spy = { [Symbol.iterator]() { return this; }, get next() { say('get next'); return (...a) => ({ get done() { say('done', a.length); return false; } }); }, get return() { say('get return'); } };
    const it = (function* () { yield* spy; })(); it.next(); it.next(); it.return();
    for (const x of g()) break;`,
  'optional chains': `
    const o = { a: [[1]], n: null, f() { return this === o; } }; let i = 0;
    say(o.n?.a[i++].b.push(i++), o?.a[0][0], o.n?.[i++]?.(), o.f?.(), o?.f(), (o?.f)(), o.g?.().x[0].push(1), o?.['f'](), i);
    say(delete o.n?.x.y, delete o?.n, 'n' in o); try { (o.n?.a).b; } catch (e) { say(e.name); }`,
  'templates and this': `
    const o = [function (s) { return this === o && s; }], f = () => o[0]\`x\`; say(f() === f(), f().raw, o[0](1), (o[0])(1), (0, o[0])(1), \`\${o[1]}\${[1][0]}\`);
    const C = [class { v = 1 }]; say(new C[0]().v, (function () { return [new.target, arguments.length, (() => arguments[0])()]; })(7, 8))`,
  classes: `
    class A { #n = 0; static all = []; static { var v = 1; A.all[0] = v; } get #m() { say('get'); return 1; } set #m(v) { say('set'); }
      constructor(o) { if (o) return o; } bump() { this.#m = 1; [this.#n] = [this.#n + 1]; return this.#n++ + +(#n in this); } set x(v) { say('x', v); } }
    class B extends A { y = A.all[0]
      z
      constructor(o) { const early = () => this; try { early(); } catch (e) { say(e.name); } super(o); super.x = 2; } }
    say(new B().bump(), Reflect.ownKeys(new B())); const same = {}; new B(same); new B(same); say(same.y);
    class Stack extends Array { push(x) { return super.push(x, x); } } say(new Stack().push(1))`,
  'getters and traps are not run by looking': `
    const loud = { get a() { say('a'); } }, list = Object.defineProperty([1], 0, { get() { say('0'); }, set() {} });
    const traps = new Proxy({}, { get: (_, name) => (say(name), Reflect[name]) }), p = new Proxy([1], traps), heir = Object.create(p);
    const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); class N { static get name() { say('name'); } }
    const keep = (...all) => all; keep(loud, list, p, heir, proxy, new N(), N, Object.create(Map.prototype), Object.create(Date.prototype));
    list[0] = 1; list.push(2); list.reverse; try { throw proxy; } catch {} try { throw { get message() { say('message'); } }; } catch {}`,
  'patched built-ins': `
    const { defineProperty, getOwnPropertyNames } = Object, m = new Map(), set = m.set.bind(m), log = console.log;
    const owners = [Map.prototype, WeakMap.prototype, Set.prototype, String.prototype, RegExp.prototype, Function.prototype, Array.prototype, Object.getPrototypeOf(Int8Array.prototype), Object, Reflect, JSON, Math];
    const names = owners.map(getOwnPropertyNames), remove = Reflect.deleteProperty;
    delete Array.prototype[Symbol.iterator];
    for (let i = 0; i < owners.length; i++) for (let j = 0; j < names[i].length; j++) remove(owners[i], names[i][j]);
    const poison = { __proto__: null, get() { throw 'got'; }, set() { throw 'set'; } };
    defineProperty(Array.prototype, 0, poison); defineProperty(Object.prototype, 'toJSON', poison); defineProperty(Object.prototype, 'value', poison);
    function f(a, b) { a[1] = b; return { a, get g() {} }; }
    for (let i = 0; i < 300; i++) set(f([, 'é' + i], i / 3), m);
    log('survived é')`,
  'no semicolons': `
    let a = [1], b = 2
    ;[a[0], b] = [b, a[0]]
    const f = () => { return
      1 }
    b
    ++b
    if (b) a[0]++
    else a[0]--
    do a.push(0); while (false) say(a, b, f()) // end`,
  'source text': `
    function f(a /* x */) { return a[0]; } class C { static /* s */ *m() {} get x() { return 1; } }
    say(f, C, C.m, (a) => a + 1, { m(a) { a++; } }.m, /native code/.test(Function.prototype.toString))`,
  'what is left out, named but never run': `
    async function f(a, b = 1) { await a; } const g = async (x) => x, o = { async *m() {}, eval: () => 1 }, h = () => import('x');
    for (var async of [1]) say(async, f.length, f, g.name, o.m.constructor.name, o.eval(), eval(2), typeof new Function())`,
  'a getter on a cell, however it is defined': `
    const spy = { get() { say('got'); }, set() {} }, a = [1], b = [1];
    Reflect.apply(Object.defineProperty, null, [a, 0, spy]); a[0] = 2;
    try { Object.defineProperties(b, { 1: spy, length: { value: -1 } }); } catch (e) { say(e.name); } b.push(1)`,
  values: `
    const big = 2n ** 70n, s = Symbol('s'), huge = []; huge[4294967294] = 1; huge.length = 2; huge.push(-0);
    const c = { __proto__: null, [s]: 1, __proto__x: 2 }; c.c = c; const t = new Uint8Array(2); t[0] = 257; t.set([3], 1);
    say(big, huge.length, t, (function () { 'use strict'; return this; })(), new Date(NaN), '\\ud800\\0'.length)`,
};

describe('tracing never changes what a program does', () => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, text) => {
    expect(await printed(SAY + text)).toBe(printedByNode(SAY + text));
  });

  test('JavaScript is not read as TypeScript', async () => {
    expect(await printed('const a = 1, b = 2, c = 0; console.log(a < b > (c));')).toBe('true\n');
  });
});

test.each(['main.js', 'main.ts'])('%s may open with a byte order mark and #!', async (file) => {
  expect(await printed('\ufeff#!/usr/bin/env node\r\nconsole.log(1)', { file })).toBe('1\n');
});

describe('TypeScript', () => {
  test.each([
    `enum S { a = 'a' } enum U { b = S.a, c = 'x' + 'y', d = 1 << 2, e } say(JSON.stringify(U))`,
    'class P { z = 1; constructor(public x: number, n: number, private y = 2) {} } say(Object.keys(new P(0, 1)))',
    'class A { x = 5 } class B extends A { y = this.x; constructor(x: number) { super();this.x = x } } say(new B(1).y)',
    'let a = 1\ntype N = number\n;[a].forEach((n: N) => say(n))\ninterface I {\n  readonly n: N\n}\n// so\n(say)(2)',
    'class A {\n  n = 1\n  private *g() {}\n  m = 2\n  public [Symbol.iterator]() {}\n}\nsay(new A().m)',
    'const id = <T,>(x: T) => x\nsay(id<{\n  readonly a?: 1\n  readonly b?: 1\n}>({}), `\ntype A\n(`)',
  ])('means what its compiler means: %s', async (text) => {
    const compiled = ts.transpile(SAY + text, { target: ts.ScriptTarget.ES2022 });
    expect(await printed(SAY + text, { file: 'main.ts' })).toBe(printedByNode(compiled));
  });

  test('enums and parameter properties, with no call for the enum', async () => {
    const recording = await run(
      `enum Way { Up, Down = 5, Left, Name = 'n' } interface I { x: number }
       class P implements I { constructor(public x: number, private y = Way.Left) {} }
       const namespace = 'namespace A {'; // namespace B {
       console.log(new P(Way.Down as number), Way[0], Way.Name, namespace!.length);`,
      { file: 'main.ts' },
    );
    expect(recording).toMatchObject({ output: 'P { x: 5, y: 6 } Up n 13\n', callCount: 1 });
  });
});

describe('imports', () => {
  const others = {
    'lib/count.ts':
      'export let n: number = 0; export function bump() { n++; return this; } export default () => 1;',
    'lib/all.js': `export * from './count.js'; export { default as one } from './count'; import { late } from '../main.js'; export const early = late();`,
    'stackbook/x.ts': `export * as count from '../lib/count.ts';`,
  };

  test('are live, may be circular, and are traced', async () => {
    const recording = await run(
      `import { n, bump, one, early } from './lib/all.js'; import * as x from 'stackbook/x';
       export function late() { return 'late'; }
       console.log(bump(), { n }, one.name, early, x.count.n, this);
       try { n = 5; } catch (error) { console.log(error.name); }`,
      { others },
    );
    expect(recording.output).toBe('undefined { n: 1 } default late 1 undefined\nTypeError\n');
    expect(recording.positionAt(recording.call(1).startStep).file).toBe('lib/count.ts');
  });

  test('an entry is called with its arguments, exported or not', async () => {
    const recording = await run('const add = (a, b) => a + b[0];', { name: 'add', args: [1, [2]] });
    expect(recording.at(recording.length - 1)).toMatchObject({ kind: 'end', result: 3 });
  });
});

describe('what is left out is refused by name', () => {
  test.each([
    ['Function', '(async () => {}).constructor("1");'],
    ['Function', '(async function* () {}).constructor("1");'],
    ['eval', 'eval("1");'],
    ['eval', 'try { globalThis["ev" + "al"]("1"); } catch {}'],
    ['Function', 'try { (() => {}).constructor("1"); } catch {}'],
    ['Function', '(function* () {}).constructor("1");'],
    ['requestAnimationFrame', 'requestAnimationFrame(() => {});'],
    ['http', 'try { require("node:http"); } catch {}'],
    ['child_process', 'import { exec } from "child_process"; exec("ls");'],
    ['fs.writeFileSync', 'require("fs").writeFileSync("out.txt", "");'],
    ['os.hostname', 'require("os").hostname();'],
    ['fs.mkdir', 'try { require("fs/promises").mkdir("out"); } catch {}'],
    ['namespace', 'namespace A { export const x = 1; }'],
  ])('%s: %s', async (feature, text) => {
    const { outcome, output } = await run(`\n${text}\nconsole.log('ran on');`, { file: 'main.ts' });
    expect(outcome.problem).toMatchObject({
      message: `\`${feature}\` is not supported`,
      position: { line: 2 },
    });
    expect(output).toBe('');
  });
});
