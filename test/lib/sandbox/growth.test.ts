import { expect, test } from 'vitest';
import { run } from './run.ts';

test('big integers are exact while that is cheap, then rounded, and exact when given back', async () => {
  const text = 'function f(n) { let p = -1n; for (let i = 1n; i <= n; i++) p *= i; return p; }';
  const factorial = (n) =>
    Array.from({ length: n }, (_, i) => BigInt(i + 1)).reduce((a, b) => a * b);
  const returned = (recording) => recording.at(recording.length - 2);

  expect(returned(await run(text, { name: 'f', args: [1_000] })).result).toBe(-factorial(1_000));
  const recording = await run(text, { name: 'f', args: [5_000] });
  const digits = String(factorial(5_000));
  const step = returned(recording);
  const rounded = Number(`${digits[0]}.${digits.slice(1, 12)}`).toFixed(5);
  expect(step.object(step.result).label).toBe(`≈-${rounded}e+${digits.length - 1}n`);
  expect(recording.at(recording.length - 1).result).toBe(-factorial(5_000));
});

test('a big integer as an index changes its one cell', async () => {
  const recording = await run('const a = [1, 2];\na[1n] = 3;');
  expect(recording.at(recording.length - 1).changes).toMatchObject([
    { place: { key: 1 }, after: 3 },
  ]);
});

test.each(['s += line', 's = line + s'])(
  'a string grown by %s keeps its true start',
  async (growth) => {
    const text = `var s = ''; for (let i = 0; i < 4000; i++) { const line = i + ' bottles of pop on the wall\\n'; ${growth}; }`;
    const recording = await run(text);
    const whole = new Function(`${text} return s;`)();
    expect(recording.at(recording.length - 1).globals[0].value).toBe(`${whole.slice(0, 200)}…`);
  },
);
