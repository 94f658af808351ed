import { describe, expect, test } from 'vitest';
import { expectAsInNode } from './real-node.ts';
import { printed, run } from './run.ts';

const SAY =
  'const say = console.log, later = (ms, v) => new Promise((go) => setTimeout(go, ms, v));\n';

describe('things happen in Node’s order', () => {
  test.each(
    Object.entries({
      queues: `setTimeout(() => { say('t1'); setTimeout(() => say('t3')); setImmediate(() => say('i')); Promise.resolve().then(() => say('p2')); process.nextTick(() => say('n2')); });
        setTimeout(say, 0, 't2'); queueMicrotask(() => { say('q'); process.nextTick(say, 'n3'); }); Promise.resolve('p').then(say); process.nextTick(say, 'n'); say('main')`,
      'a module’s ticks': `import 'os'; process.nextTick(say, 'n'); Promise.resolve('p').then(say); say(await later(5, 'awaited'))`,
      timers: `let n = 0; const i = setInterval(() => { say(++n); if (n === 2) clearInterval(i); }, 5); clearTimeout(+setTimeout(say, 1, 'no'));
        setTimeout(say, 150, 'last'); setTimeout(say, 5000, 'never').unref(); clearImmediate(setImmediate(say, 'no'));
        try { setTimeout(say('early'), 1); } catch (e) { say(e.code, e.message); }`,
      'ticks of await': `async function a() { say(1); await b(); say(2); return Promise.resolve(); } async function b() { await { then: (go) => go() }; say(3); }
        a().then(() => say(4)); let p = Promise.resolve(); for (let i = 0; i < 8; i++) p = p.then(() => say('p' + i));`,
      'async generators': `async function* g() { try { yield 1; yield* [later(1, 2)]; yield* h(); return; } finally { await 0; say('closed'); } } async function* h() { yield await 3; return 4; }
        (async () => { for await (const x of g()) say(x); out: for (;;) for await (const x of g()) break out; for await (const x of [later(1, 'a'), 'b']) say(x); say(await h().return(5)); })();
        let p = Promise.resolve(); for (let i = 0; i < 9; i++) p = p.then(() => say('p' + i));`,
      combinators: `const no = async (x) => { await later(1); throw x; };
        (async () => { say(await Promise.all([later(9, 1), 2]), await Promise.race([later(60, 1), later(1, 2)]), await Promise.allSettled([no(1), 2]), await Promise.any([no(1), later(9, 3)]));
          await Promise.all([no(4), no(5)]).catch(say).finally(() => say('end')); })()`,
      'rejections that are handled': `const no = async () => { throw 1; }, passOn = async () => no(), late = Promise.reject(2); queueMicrotask(() => late.catch(say));
        async function* bad() { yield 0; throw 3; } passOn().catch(say); Promise.resolve(no()).catch(say); new Promise((go) => go(no())).then(null, say);
        (async () => { for (const f of [passOn, async () => { for await (const x of bad()); }, async () => { for await (const x of [no()]); }, async () => { for await (const x of (async function* () { yield* bad(); })()); }, async ({ x }) => {}])
          try { await f(); } catch (e) { say(e.name ?? e); } })()`,
      'listeners on process': `process.on('unhandledRejection', (r) => say('r', r)).on('uncaughtException', (e) => say('e', e)).on('exit', (c) => say('exit', c));
        Promise.reject(1); setTimeout(() => { throw 2; }); setTimeout(() => { try { process.exit(); } finally { say('no'); } }, 20); setTimeout(say, 200, 'no')`,
      'timers/promises': `const { setTimeout: wait } = require('timers/promises'); wait(3, 'x').then(say); import('node:path').then((path) => say(path.sep))`,
    }),
  )('%s', (_, text) => expectAsInNode(SAY + text));

  test.each([
    'Promise.reject(new Error("x"))',
    'new Promise((_, no) => setTimeout(no, 1, 5)).then(say)',
    '(async () => { await 0; null.x; })()',
    '(async () => Promise.reject(1))()',
    '[1].forEach(async () => { throw 1; })',
    'const f = async () => { throw 1; }; f().catch(() => {}); f()',
    '(async () => { await (async () => { throw 1; })(); })()',
    '(async function* () { throw 1; })().next()',
    'const p = Promise.reject(1); setTimeout(() => p.catch(say))',
    'queueMicrotask(() => { throw 1; }); queueMicrotask(() => say("no"))',
    'setTimeout(() => { throw 1; })',
    'await Promise.reject(1)',
  ])('a failure ends the run: %s', (text) =>
    expectAsInNode(`${SAY}say('start'); setTimeout(say, 300, 'no'); ${text}`, {}, 'error'),
  );
});

test('an unhandled rejection is shown where it was thrown', async () => {
  const text =
    'async function f() {\n  await 0;\n  throw new Error("x");\n}\n(async () => {\n  await f();\n})();';
  expect((await run(text)).outcome.problem).toMatchObject({
    message: 'Error: x',
    explanation: expect.stringContaining('nothing handled it'),
    position: { line: 3 },
  });
});

test('a timer that is never cleared is named as the cause', async () => {
  const { outcome } = await run('let n = 0;\nsetInterval(() => n++, 1000);', {
    limits: { steps: 5_000 },
  });
  expect(outcome.problem.explanation).toMatch(/line 2 .* until `clearInterval`/);
});

test('the clock moves with timers, and for a program that waits by reading it', async () => {
  const text = `const start = Date.now();
    setTimeout(() => { console.log(Date.now() - start, performance.now(), process.hrtime()); while (Date.now() < start + 3_600_500); console.log(new Date()); }, 3_600_000);`;
  expect(await printed(text)).toMatch(
    /^3600000 3600000 \[ 3600, 0 \]\n2025-01-01T01:00:00.50\dZ\n$/,
  );
});

test('a frame leaves the stack at each await, and comes back from the top level', async () => {
  const recording = await run(
    'async function f(n) {\n  const m = await n;\n  return m;\n}\nfunction main() {\n  f(7);\n}\nmain();',
  );
  const steps = Array.from({ length: recording.length }, (_, i) => recording.at(i));
  expect(steps.map(({ kind, depth, position }) => `${kind} ${depth} ${position.line}`)).toEqual([
    'statement 0 8',
    'call 1 5',
    'statement 1 6',
    'call 2 1',
    'statement 2 2',
    'return 2 2',
    'return 1 7',
    'call 1 2',
    'statement 1 3',
    'return 1 3',
    'end 0 3',
  ]);
  expect(steps[8].frame(0).variables).toMatchObject([
    { name: 'n', value: 7 },
    { name: 'm', value: 7 },
  ]);
});

test.each([
  ['steps', 'setInterval(() => {}, 1000)'],
  ['steps', '(function f() { Promise.resolve().then(f).catch(say); })()'],
  [
    'steps',
    '(async () => { for (;;) try { await 0; } catch { say("caught"); } })().finally(() => say("past"))',
  ],
  ['frames', '(async function f() { await 0; (function g() { g(); })(); })().catch(say)'],
  ['frames', 'Promise.resolve().then(function g(a = g()) {}).catch(say)'],
  ['memory', 'Promise.resolve([320e6]).then(Reflect.construct.bind(null, ArrayBuffer)).catch(say)'],
  ['time', 'setInterval(Math.abs, 1)'],
])('no promise or timer outlasts the limit on %s: %s', async (limit, text) => {
  const milliseconds = limit === 'time' ? 200 : 30_000;
  const recording = await run(SAY + text, { limits: { steps: 5_000, milliseconds } });
  expect(recording).toMatchObject({ output: '', outcome: { limit } });
});
