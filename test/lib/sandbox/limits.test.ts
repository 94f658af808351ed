import { describe, expect, test } from 'vitest';
import { printed, run } from './run.ts';

const limitOf = async (text, options) => (await run(text, options)).outcome.limit;
const few = { limits: { steps: 5_000 } };

describe('a limit keeps the trace so far', () => {
  test('steps', async () => {
    const recording = await run('let n = 0;\nwhile (true) n++;', few);
    expect(recording).toMatchObject({ length: 5_000, outcome: { limit: 'steps' } });
    expect(recording.at(4_999).globals[0].value).toBe(2_499);
  });

  test('a limit cannot be raised', async () => {
    const recording = await run('for (;;);', { limits: { steps: 1e9 } });
    expect(recording.length).toBe(2_000_000);
  });

  test.each([
    'function f() { f(); } f();',
    'const f = (n) => [n].map(f); f(0);',
    'const f = () => [2, 1].sort(f); f();',
    'class A { get x() { return this.x; } } new A().x;',
    'function* g() { yield* g(); } [...g()];',
    'class A { constructor() { new A(); } } new A();',
  ])('1,000 frames: %s', async (text) => {
    const recording = await run(text);
    expect(recording.outcome.limit).toBe('frames');
    expect(recording.deepestBy(recording.length - 1)).toBe(1_000);
  });

  test('output, counted in bytes and never cut inside a character', async () => {
    const recording = await run(`for (;;) console.log('é😀');`, { limits: { outputBytes: 12 } });
    expect(recording.outcome.limit).toBe('output');
    expect(recording.at(recording.length - 1).output).toBe('é😀\né');
  });

  test('memory, a little at a time', async () => {
    const recording = await run('const all = [];\nfor (;;) all.push(new ArrayBuffer(4e6));');
    expect(recording.outcome).toMatchObject({
      limit: 'memory',
      problem: { position: { line: 2 } },
    });
    expect(recording.length).toBeGreaterThan(100);
  });

  test('time, inside a built-in', async () => {
    const text = `console.log('before');\n/(a+)+$/.test('a'.repeat(60) + 'b');`;
    const recording = await run(text, { limits: { milliseconds: 300 } });
    expect(recording).toMatchObject({ output: 'before\n', outcome: { limit: 'time' } });
  });

  test('time, inside a built-in that never looks up', async () => {
    const text = 'Array.prototype.indexOf.call({ length: 2 ** 53 }, 1);';
    expect(await limitOf(text, { limits: { milliseconds: 200 } })).toBe('time');
    expect(await printed('console.log(1)')).toBe('1\n');
  });

  test('source', async () => {
    expect(await limitOf(`// ${'é'.repeat(100_000)}`)).toBe('source');
    expect(await printed(`// ${'递归'.repeat(5_000)}\nconsole.log(1)`)).toBe('1\n');
  });
});

describe('no limit can be caught', () => {
  test.each([
    ['steps', 'for (;;);'],
    ['frames', '(function f() { f(); })();'],
    ['frames', '(function f(a = f()) {})();'],
    ['output', 'console.log("x".repeat(2e6));'],
    ['memory', 'new ArrayBuffer(320e6);'],
  ])('%s: %s', async (limit, text) => {
    const recording = await run(
      `out: try { ${text} } catch { console.log('caught'); } finally { break out; } console.log('past');`,
      few,
    );
    expect(recording.outcome.limit).toBe(limit);
    expect(recording.output).not.toMatch(/caught|past/);
  });

  test('a program’s own “stack overflow” is an ordinary error', async () => {
    const text = `try { throw new RangeError('stack overflow'); } catch (e) { console.log(e.message); }`;
    expect(await printed(text)).toBe('stack overflow\n');
  });
});

describe('Stop', () => {
  test('keeps the trace so far, and the next run starts clean', async () => {
    const stop = new AbortController();
    const text = `globalThis.left = 1; for (;;) try { console.log('x'); } catch {}`;
    const recording = await run(text, { signal: stop.signal, onGrowth: () => stop.abort() });
    expect(recording.outcome.limit).toBe('stopped');
    expect(recording.length).toBeGreaterThan(0);
    expect(await printed('console.log(typeof left)')).toBe('undefined\n');
  });

  test('a run that is still waiting its turn stops without touching the one before', async () => {
    const stop = new AbortController();
    const first = printed('console.log(1)');
    const second = run('for (;;);', { signal: stop.signal });
    stop.abort();
    expect(await second).toMatchObject({ length: 0, outcome: { limit: 'stopped' } });
    expect(await first).toBe('1\n');
  });
});

describe('the program is alone', () => {
  test('with no host to reach', async () => {
    const names = 'fetch self window XMLHttpRequest postMessage WebAssembly std os';
    const text = `console.log(${JSON.stringify(names.split(' '))}.filter((name) => name in globalThis))`;
    expect(await printed(text)).toBe('[]\n');
  });

  test('and cannot name the recorder', async () => {
    const text = String.raw`console.log(typeof $$, typeof \u0024\u00311, typeof $1$, typeof $2$s0)`;
    expect(await printed(text)).toBe(`${Array(4).fill('undefined').join(' ')}\n`);
  });

  test('what one run patches, the next does not see', async () => {
    await run('Array.prototype.push = null; var kept = 1; this.kept;');
    expect(await printed('console.log(typeof [].push, typeof kept)')).toBe('function undefined\n');
  });

  test('chance and time are the same in every run', async () => {
    const text =
      'console.log(Math.random() !== Math.random(), Math.random(), new Date(), new Date(2030, 6, 1))';
    const first = await printed(text);
    expect(first).toMatch(/^true 0\.\d+ 2025-01-01T00:00:00.000Z 2030-07-01T00:00:00.000Z\n$/);
    expect(await printed(text)).toBe(first);
  });
});
