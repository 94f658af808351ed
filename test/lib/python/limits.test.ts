import { describe, expect, test } from 'vitest';
import { trace } from './run-python.ts';

const swallowing = (statement) =>
  `while True:\n    try:\n        ${statement}\n    except BaseException:\n        pass`;

describe('no limit can be caught', () => {
  test('steps', async () => {
    const recording = await trace(swallowing('pass'), { limits: { steps: 5_000 } });
    expect(recording.outcome).toMatchObject({ status: 'limit', limit: 'steps' });
    expect(recording.length).toBe(5_000);
  });

  test('frames', async () => {
    const recording = await trace(`def down(n):\n    down(n - 1)\n${swallowing('down(3)')}`);
    expect(recording.outcome).toMatchObject({ status: 'limit', limit: 'frames' });
    expect(recording.outcome.problem.explanation).toMatch(/`down` called itself 1,000 times/);
  });

  test('output', async () => {
    const recording = await trace(swallowing('print("é" * 999)'));
    expect(recording.outcome).toMatchObject({ status: 'limit', limit: 'output' });
    expect(Buffer.byteLength(recording.output)).toBeGreaterThan(999_990);
    expect(Buffer.byteLength(recording.output)).toBeLessThanOrEqual(1_000_000);
  });

  test('memory', async () => {
    const recording = await trace(
      `${'pass\n'.repeat(40)}print("before")\n${swallowing('len(bytes(300_000_000))')}`,
    );
    expect(recording.outcome).toMatchObject({ status: 'limit', limit: 'memory' });
    expect(recording.output).toBe('before\n');
  });

  test('source', async () => {
    expect((await trace('#'.repeat(200_001))).outcome).toMatchObject({ limit: 'source' });
  });
});

test('1,000 frames fit, through a built-in too', async () => {
  const down = 'def down(n):\n    return 1 if n == 1 else 1 + down(n - 1)\nprint(down(1000))';
  expect((await trace(down)).output).toBe('1000\n');
  expect((await trace(`import functools\n@functools.cache\n${down}`)).output).toBe('1000\n');
});

test('each run starts afresh, and gives the same trace', async () => {
  const text = `
import builtins, math, os, random, time
print(hasattr(builtins, 'left'), math.pi, random.random(), os.urandom(4), time.time(), {'a', 'b', 'c'})
builtins.left = math.pi = 3
time.sleep(60)`;
  const [first, second] = await Promise.all([trace(text), trace(text)]);
  expect(first.outcome).toEqual({ status: 'done' });
  expect(first.output).toMatch(/^False 3\.14159/);
  expect(second.output).toBe(first.output);
});

test('Stop ends a run that swallows every exception, but not the run waiting behind it', async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const stopped = trace(`print("started")\n${swallowing('sum(range(10 ** 12))')}`, {
    signal: running.signal,
    onGrowth: () => setTimeout(() => running.abort(), 200),
  });
  const cancelled = trace('print("never")', { signal: waiting.signal });
  const next = trace('print("clean")');
  waiting.abort();

  expect(await cancelled).toMatchObject({ length: 0, outcome: { limit: 'stopped' } });
  expect(await stopped).toMatchObject({ output: 'started\n', outcome: { limit: 'stopped' } });
  expect((await next).output).toBe('clean\n');
});

test('the host keeps the time when a single step never ends', async () => {
  const recording = await trace('x = 1\nsum(range(10 ** 12))', { limits: { milliseconds: 1_000 } });
  expect(recording.outcome).toMatchObject({ limit: 'time', problem: { position: { line: 2 } } });
});

describe('sys.setrecursionlimit', () => {
  const down = (limit, depth, decorator = '') =>
    `import functools, sys\nsys.setrecursionlimit(${limit})\n${decorator}\ndef down(n):\n    return 1 if n == 1 else 1 + down(n - 1)\ntry:\n    print(down(${depth}), sys.getrecursionlimit())\nexcept RecursionError:\n    print('caught')`;
  const deepest = (recording) => [recording.outcome.limit, recording.deepestBy(recording.length)];

  test('raises the limit to what is asked, up to the cap', async () => {
    expect((await trace(down('10 ** 6', 20_000))).output).toBe('20000 1000000\n');
    expect((await trace(down(30_000, 10_000, '@functools.cache'))).output).toBe('10000 30000\n');
    expect(deepest(await trace(down(3_000, -1)))).toEqual(['frames', 3_000]);
    expect(deepest(await trace(down('10 ** 9', -1)))).toEqual(['frames', 50_000]);
    expect((await trace('import sys\nprint(sys.getrecursionlimit())')).output).toBe('1000\n');
  });

  test.each([100, 1_000, 2_000])("never passes the caller's limit of %i", async (frames) => {
    const recording = await trace(down(5_000, 4_000), { limits: { frames } });
    expect([...deepest(recording), recording.output]).toEqual(['frames', frames, '']);
  });

  test("a lowered limit is the program's own, and is reached where CPython reaches it", async () => {
    expect((await trace(down(50, 49))).output).toBe('49 50\n');
    expect((await trace(down(50, 50))).output).toBe('caught\n');
    expect(deepest(await trace(down(50, 50), { limits: { frames: 20 } }))).toEqual(['frames', 20]);
  });
});
