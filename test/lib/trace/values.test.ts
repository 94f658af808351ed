import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatValue } from '../../../src/lib/trace/format-value.ts';
import { Column } from '../../../src/lib/trace/store/column.ts';
import { toPlain } from '../../../src/lib/trace/to-plain.ts';
import { trace, variable } from './run-natively.ts';

function recorded(code) {
  const recording = trace(`const v = ${code};`);
  const snapshot = recording.at(recording.length - 1);
  return [snapshot, variable(snapshot, 'v').value];
}

test.each([
  ['[1, "it\'s", null, -0, 2n]', "[1, 'it\\'s', null, -0, 2n]"],
  ['({ a: [], "b c": new Set([1]) })', "{a: [], 'b c': Set {1}}"],
  ['new Map([[1, function f() {}]])', 'Map {1 => function f}'],
  ['new (class Node { next = this })()', 'Node {next: Node {…}}'],
  ['Array(100000).fill(7)', '[7, 7, 7, 7, 7, 7, 7, 7, 7, …]'],
  ['"x".repeat(99)', `'${'x'.repeat(27)}…'`],
])('%s is labelled %s', (code, label) => {
  expect(formatValue(...recorded(code), 'javascript', { maxLength: 30 })).toBe(label);
});

test('Python’s values are spelt as Python', () => {
  const tuple = {
    id: 0,
    shape: 'array',
    typeName: 'tuple',
    size: 1,
    entries: () => [{ value: true }],
  };
  const label = (value) => formatValue({ object: () => tuple }, value, 'python');
  expect([null, -Infinity, 5n, { ref: 0 }].map(label)).toEqual(['None', '-inf', '5', '(True,)']);
});

test('any data comes back whole, and its label fits', () => {
  const property = fc.property(fc.json(), fc.integer({ min: 1, max: 60 }), (json, maxLength) => {
    const at = recorded(`JSON.parse(${JSON.stringify(json)})`);
    expect(toPlain(...at)).toEqual(JSON.parse(json));
    expect(formatValue(...at, 'javascript', { maxLength }).length).toBeLessThanOrEqual(maxLength);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a column gives back what it was given, at every width', () => {
  const column = new Column();
  const values = Array.from({ length: 33 }, (_, bits) =>
    fc.sample(fc.integer({ min: -(2 ** 31), max: 2 ** bits - 1 - 2 ** 31 }), {
      seed: bits,
      numRuns: 130,
    }),
  ).flat();
  for (const value of values) column.push(value);
  column.trim();
  expect(values.map((_, i) => column.get(i))).toEqual(values);
});

test('a value that is cut short leaves no bracket open, and keeps the start of a first entry', () => {
  const recording = trace('const seen = new Map([[1, 2]]), pair = [[1, 2, 3, 4, 5, 6], 7];');
  const snapshot = recording.at(recording.length - 1);
  const [seen, pair] = snapshot.globals.map(({ value }) => value);
  expect(formatValue(snapshot, seen, 'javascript', { maxLength: 6 })).toBe('Map…');
  expect(formatValue(snapshot, pair, 'javascript', { maxLength: 18 })).toBe('[[1, 2, 3, …], 7]');
});
