import { Console } from 'node:console';
import { Writable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printed, run } from './run.ts';

function printedByNode(text) {
  let output = '';
  const stream = new Writable({
    write(piece, _, done) {
      output += piece;
      done();
    },
  });
  new Function('console', `'use strict';${text}`)(
    new Console({ stdout: stream, colorMode: false }),
  );
  return output;
}

test.each([
  `console.log(); console.log('a', 1, -0, 2n, null, undefined, Symbol('s'), [-0, 'it\\'s', "a\\nb"])`,
  `console.log('%s is %d, %i%% %f %j %O%c', 'x', '4', 2.5, '1.5', { a: 1 }, [1], 'red', 'more'); console.log('%s %s', 1)`,
  'console.log({ a: { b: { c: { d: 1 }, e: [], f: [1] } }, "two words": 1, [Symbol("k")]: 2 })',
  'console.log(Array.from({ length: 120 }, (_, i) => i * i), Array(5), [1, , , 4], new Uint8Array(3))',
  'console.log(Array.from({ length: 8 }, () => Array(8).fill(0)), [..."abcdefghijklmnopqrstuvwxyz"])',
  'console.log(new Map([[1, { a: [] }], ["k", new Set([1, 2])]]), new Map(), new Set(), new WeakMap())',
  'class A { x = 1; #p; } class B extends A {} console.log(new B(), A, B, new (class E {})(), Object.create(null))',
  'function f() {} f.n = 1; console.log(f, () => {}, Math.max, function* g() {}, (function* () {})())',
  'const a = { b: [] }; a.b.push(a); console.log(a, { get x() { throw 1; }, set y(v) {} })',
  'console.log(new Date(0), /a+/gi, new Number(1), new String("s"), "abc".match(/b/))',
  `console.log(['${'line of text\\n'.repeat(8)}'])`,
  `console.group('g'); console.log('a\\nb'); console.groupEnd(); console.error('e'); console.count(); console.count(); console.assert(false, 'no')`,
  'console.table([[1, 2], [3]]); console.table([{ a: "x" }, 5]); console.table(new Map([[1, 2]]))',
  'console.log((function () { return arguments; })(1), Math, structuredClone({ constructor: 1, n: new Number(1) }))',
  'console.table([["日本", "😀"], ["a", "é"]]); console.log(Array(30).fill("⬛"))',
  'console.table([{ a: [1, 2, 3, 4, 5], b: { x: 1, y: 2, z: 3 }, c: { x: [1] } }]); console.table(new Set([1]))',
  'function F() {} function G() {} G.prototype = Object.create(F.prototype); class B extends F {} console.log(new G(), F.prototype, B.prototype, new (class extends Map {})())',
  'for (let n = 2; n < 64; n += 5) { const asked = [], all = () => Array.from({ length: n }, (_, i) => (i * i * 7 + n) % 23); console.log(all().sort((a, b) => (asked.push(a, b), a - b)).join(), asked.join(), all().sort((a, b) => a > b).join(), all().sort(() => -1).join()); }',
  'console.dir([[[[[1]]]]], { depth: null })',
  'const a = { m: new Map([[1, [2]]]) }; a.a = a; const b = structuredClone(a); b.m.get(1).pop(); console.log(a, b)',
])('prints as Node does: %s', async (text) => {
  expect(await printed(text)).toBe(printedByNode(text));
});

test('does not print through the program’s own methods of arrays', async () => {
  const recording = await run(
    'Array.prototype.map = Array.prototype.push = () => 7; console.log([{ a: [1] }], [].map());',
  );
  expect(recording).toMatchObject({ output: '[ { a: [ 1 ] } ] 7\n', callCount: 1 });
});

test('prints generated data as Node does', async () => {
  const word = fc.string({ unit: 'grapheme-ascii', maxLength: 12 });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.integer({ min: -99, max: 9999 }), word, fc.boolean()),
      fc.array(fc.nat(999), { maxLength: 40, size: 'max' }),
      fc.array(tie('value'), { maxLength: 9 }),
      fc.dictionary(fc.stringMatching(/^[a-z ]{1,8}$/), tie('value'), { maxKeys: 6 }),
    ),
  }));
  const samples = fc.sample(value, { seed: 1, numRuns: 200 });
  const text = samples.map((each) => `console.log(${JSON.stringify(each)});`).join('\n');
  expect(await printed(text)).toBe(printedByNode(text));
});
