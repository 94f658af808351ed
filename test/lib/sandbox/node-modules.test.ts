import { describe, expect, test } from 'vitest';
import { filesImportedBy } from '../../../src/lib/languages/imported-files.ts';
import { expectAsInNode } from './real-node.ts';
import { printed, run } from './run.ts';

const SAY = `const say = console.log, tryAll = (...all) => { for (const f of all) try { f(); say('passed'); } catch (e) { say(e.name, e.code, e.message); } };\n`;
const eachOnALine = (code) =>
  `tryAll(\n${code
    .split(/;\s+/)
    .map((line) => `() => { ${line}; },\n`)
    .join('')});`;

describe('files load each other as in Node', () => {
  const others = {
    'a.js': `exports.early = 1; exports.seen = require('./b').sawEarly; console.log('a', require.main === module, this === exports);`,
    'b.js': `module.exports = { sawEarly: Object.keys(require('./a.js')) };`,
    'lib/index.js': `module.exports = () => require('../data').n;`,
    'data.json': '{ "n": 3 }',
    'esm.mjs': 'export const m = 1; export default 2;',
    'slow.mjs': `console.log('slow'); export const late = await new Promise((go) => setTimeout(go, 1, 4));`,
    'bad.js': `console.log('bad'); throw new Error('no');`,
  };

  test.each([
    `say(require('./a'), require('./a.js') === require('./a'), require('./lib')(), require('./lib/')(), require.main === module, require('./esm.mjs').m)`,
    `const path = require('path'), name = './b'; say(require(name), require(path.join(__dirname, 'data.json')), path.basename(__filename))`,
    `tryAll(() => require('./bad'), () => require('./bad')); try { require('left-pad'); } catch (e) { say(e.code); }`,
    `import a, { early } from './a.js'; import { late } from './slow.mjs'; import two, * as all from './esm.mjs'; import data from './data.json' with { type: 'json' };
     import { EOL } from 'node:os'; import EventEmitter from 'events'; say(a, early, late, two, all.m, data, [EOL], typeof EventEmitter, typeof require, (await import('./b.js')).default)`,
    `import { createRequire } from 'module'; say(createRequire(import.meta.url)('./lib')())`,
  ])('%s', (text) => expectAsInNode(SAY + text, { others }));

  test('the command finds them', () => {
    const text = `require("./a"); require('..'); import('./e.mjs'); require(__dirname + '/d.json'); require('fs');`;
    const found = filesImportedBy({ name: 'x/main.js', text }, 'javascript');
    expect(found).toEqual(
      expect.arrayContaining(['x/a.js', 'x/a/index.js', 'index.js', 'x/e.mjs', 'x/d.json']),
    );
  });

  test('TypeScript may mix both kinds', async () => {
    const text = `import os = require('os'); import f from './lib'; const { n }: { n: number } = require('./data.json'); console.log(f() + n, os.EOL.length);`;
    expect(await printed(text, { file: 'main.ts', others })).toBe('6 1\n');
  });

  test('a frame is back on its own line after a `require`', async () => {
    const recording = await run(`function f() {}\nf(require('./lib'));`, { others });
    const call = recording.at(recording.call(0).startStep);
    expect(call.globals.map(({ name }) => name)).toEqual(['f']);
    expect(recording.positionAt(1).file).toBe('lib/index.js');
  });
});

test.each(
  Object.entries({
    assert: `const a = require('assert'), assert = a, no = () => { throw new Error('x'); }; ${eachOnALine(
      `assert(1 > 2); assert.ok(0, 'mine'); a.equal(1, '1'); a.equal(1, 2); a.notEqual(1, '1'); a.strictEqual(1, 2); a.strictEqual('hello world', 'hello there'); a.strictEqual(0, -0);
      a.strictEqual({}, {}); a.strictEqual({ a: 1 }, { a: 2 }); a.strictEqual([1], 1); a.strictEqual(undefined, 123456); a.strictEqual(1, 2, new RangeError('r')); a.notStrictEqual(1, 1);
      a.deepEqual([1], ['1']); a.deepEqual([1], [2]); a.notDeepEqual([1], [1]); a.notDeepStrictEqual([1], [1]); a.strict.deepEqual([1], ['1']);
      a.deepStrictEqual(new Map([[{}, new Set([[1], 2])]]), new Map([[{}, new Set([2, [1]])]])); a.deepStrictEqual([1, 2, 3], [1, 2]); a.deepStrictEqual([1, 2], [1, 2, 3]); a.deepStrictEqual([1, 2, 3], [3, 2, 1]);
      a.deepStrictEqual([], [1]); a.deepStrictEqual([1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 2, 3, 4, 5, 6, 7, 8, 0]); a.deepStrictEqual([0, 2, 3, 4, 5], [1, 2, 3, 4, 5]); a.deepStrictEqual({ b: 1, a: { c: 1 } }, { b: 1, a: { c: 2 }, d: 3 });
      a.fail(); a.throws(no); a.throws(() => {}, TypeError, 'm'); a.throws(no, TypeError); a.throws(no, /y/); a.throws(no, { message: 'y' }); a.throws(no, { message: /x/ }); a.throws(no, () => false);
      a.throws(() => null.x, /Cannot read/); a.doesNotThrow(no); a.match('a', /b/); a.doesNotMatch('a', /a/); a.ifError(1)`,
    )} a.rejects(async () => {}).catch((e) => say(e.message, e instanceof a.AssertionError))`,
    events: `const E = require('events'); class Bell extends E.EventEmitter { n = 1; } const b = new Bell(), f = function (x) { say(this.n, x); };
      b.on('a', f).once('a', say).prependListener('a', () => say('first')); E.once(b, 'a').then(say); say(b.listenerCount('a'), b.emit('a', 2), b.off('a', f).emit('a', 3), b.emit('z')); tryAll(() => b.emit('error', 5))`,
    util: `const u = require('util'), deep = { b: [[[[1]]]], a: 1 }; say(u.format('%s=%d', 'a', 1, {}), u.inspect(deep, { depth: null, sorted: true }), u.inspect(deep, false, 0), u.inspect(Array(200).fill(1), { maxArrayLength: null, breakLength: Infinity }));
      say([{ [u.inspect.custom]: () => 'mine' }], u.isDeepStrictEqual([NaN], [NaN]), u.types.isPromise(Promise.resolve())); u.promisify((x, done) => done(null, x))(4).then(say)`,
    path: `const p = require('path'); for (const s of ['/a/b.c.txt', 'a/../../b/', '.rc', '/', '']) say(p.normalize(s), p.dirname(s), p.parse(s), p.join(s, '..', 'x'), p.resolve('/q', s), p.format(p.parse(s))); say(p.relative('/a/b', '/a/c/d'))`,
    buffers: `const b = Buffer.from('héllo 😀'); say(b.toString('base64'), b.toString('hex'), Buffer.from('aGk=', 'base64').toString(), btoa('ab'), atob('YWI='), new TextEncoder().encode('é'), JSON.stringify(b.slice(0, 2)), new ArrayBuffer(2))`,
    'promises and iterators': `const no = Promise.reject(1), m = new Map([['a', [1]]]); no.catch(() => {}); say(Promise.resolve({ a: 1 }), new Promise(() => {}), no, m.keys(), m.values(), m.entries(), new Set([1]).values(), new Set().keys(), [1].values())`,
    locales: `const d = new Date(Date.UTC(2020, 1, 3, 16, 5)); say((1234567.891).toLocaleString(), 10n.toLocaleString(), (5).toLocaleString('pt-BR', { style: 'currency', currency: 'BRL' }), [1000, d].toLocaleString(), d.toLocaleDateString('en-GB', { month: 'long' }), d.toLocaleTimeString(), String(d));
      const words = ['b', 'A', 'a', 'B', 'ab', 'Ab', 'aB', 'a b', '10', '9', 'é', '']; say(words.sort((x, y) => x.localeCompare(y)), words.sort(new Intl.Collator('en', { numeric: true }).compare), Intl.NumberFormat('de').format(1e4)); tryAll(() => (1).toLocaleString('en', { style: 'currency' }))`,
    'errors that are caught': `const u = undefined, o = { a: 1 }, c = 1, frozen = Object.freeze({ a: 1 }); class A {} ${eachOnALine(
      `u.x; u[0]; u.x = 1; missing; c = 2; o.f(); console.log(c()); new c(); [...o]; A(); new Array(-1); 1n + 1; [].reduce(say); Object.keys(u); throw new TypeError('circular reference')`,
    )} tryAll(() => { 'use strict';\nfrozen.a = 2; }, () => { 'use strict';\nfrozen.b = 2; });
      tryAll(...['', '{bad}', '{"a":1,}', 'bad json', '[1,]', '{"a" 1}', '{"a":1', '"ab', '[1] 2', 'this is not JSON in the least', '{"name": "Ada", "age": old, "more": true}', u, o].map((text) => () => JSON.parse(text)));
      class Mine extends Error { constructor() { super('m'); Error.captureStackTrace(this, Mine); } } say(new Mine().stack.split('\\n')[0])`,
  }),
)('%s', (_, text) => expectAsInNode(SAY + text));

test('no step and no picture shows a library’s insides', async () => {
  const recording = await run(
    `const fs = require('fs'), bell = new (require('events'))(), { stdout } = process, timer = setTimeout(() => bell.emit('ring'));
     bell.on('ring', function hear() { stdout.write('x'); });`,
  );
  const end = recording.at(recording.length - 1);
  expect(end.globals.map(({ value }) => end.object(value))).toMatchObject([
    { label: '<module fs>', size: 0 },
    { typeName: 'EventEmitter', size: 0 },
    { label: 'stdout', size: 0 },
    { label: 'Timeout', size: 0 },
  ]);
  expect([0, 1].map((id) => recording.call(id).name)).toEqual(['(anonymous)', 'hear']);
  expect(recording.callCount).toBe(2);
});

test('a missing feature is named even where the program catches the error', async () => {
  const { asides } = await run('try { fetch("a"); } catch {}');
  expect(asides).toMatchObject([
    { kind: 'note', text: expect.stringContaining('`fetch` is not supported') },
  ]);
});

test.each([
  `const t = require('turtle'); t.forward(10); console.log(t.xcor());`,
  `import { forward, xcor } from 'stackbook/turtle'; forward(10); console.log(xcor());`,
  `import t, * as all from 'turtle'; t.forward(10); console.log(all.xcor());`,
])('the turtle draws: %s', async (text) => {
  const { output, asides } = await run(text);
  expect(output).toBe('10\n');
  expect(asides.map(({ kind }) => kind)).toContain('drawing');
});

test('require.resolve and require.cache work as in Node', () =>
  expectAsInNode(
    `const path = require('path'), found = require.resolve('./lib/a');
    console.log(path.relative(__dirname, found), require.resolve('fs'), found in require.cache);
    console.log(require(found) === require('./lib/a.js'), require.cache[found].exports);
    delete require.cache[found];
    console.log(require(path.join(__dirname, 'lib', 'a.js')), require.cache[__filename] === module);
    require('./d.json').n++;
    delete require.cache[require.resolve('./d.json')];
    console.log(require('./d.json'));
    try { require.resolve('./none'); } catch (error) { console.log(error.code); }`,
    { others: { 'lib/a.js': "console.log('loading'); exports.a = 1;", 'd.json': '{"n": 1}' } },
  ));

test('a name that is worked out as the program runs is given as the reason', async () => {
  const others = { 'v1.js': '' };
  const { outcome } = await run("const n = 1;\nrequire('./v' + n);", { others });
  expect(outcome.problem.explanation).toContain('worked out as the program runs');
  const written = await run("require('./v2');", { others });
  expect(written.outcome.problem.explanation).toContain("There is no file called './v2'");
});
