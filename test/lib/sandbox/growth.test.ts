import { expect, test } from 'vitest';
import { formatValue } from '../../../src/lib/trace/format-value.ts';
import { expectAsInNode } from './real-node.ts';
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

test('Object.assign is recorded however it is called, even if it throws part way', async () => {
  const text = `const o = { a: 1, b: 2 }, cells = [1, 2];
    Object.assign(o, { b: 3 }, null, { c: 4 });
    [{ d: 5 }].forEach((more) => Object.assign(...[o, more]));
    const { assign } = Object;
    assign(cells, [9], { 2: 7 });
    try { Object.assign(o, { e: 6, get f() { throw 1; } }); } catch {}`;
  const recording = await run(text);
  const end = recording.at(recording.length - 1);
  const [o, cells] = end.globals.map(({ value }) => formatValue(end, value, 'javascript'));
  expect([o, cells]).toEqual(['{a: 1, b: 3, c: 4, d: 5, e: 6}', '[9, 2, 7]']);
});

test('Object.assign behaves as in Node', () =>
  expectAsInNode(`const mark = Symbol('s'), o = { set x(v) { console.log(this === o, v); } };
    console.log(Object.assign(o, { x: 1, [mark]: 2 }, 'hi') === o, o[mark], o[1]);
    console.log(Object.assign.name, Object.assign.length, typeof Object.assign(1, { a: 1 }));
    for (const target of [Object.freeze({ a: 1 }), null, Object.seal({})])
      try { Object.assign(target, { a: 2 }); } catch (error) { console.log(error.name); }`));
