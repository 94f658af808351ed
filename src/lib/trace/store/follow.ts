// A term sends nothing where its recorder has made sure that its value follows from its operands'.
import type { Term } from '../terms.ts';
import { isRef, type Value } from '../values.ts';
import { RecordedObject } from './recorded-object.ts';
import type { Store } from './store.ts';

/** Python's integers are given as `bigint`s, for which each of these is as exact. */
const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  mod: (a, b) => ((a % b) + b) % b,
  '//': (a, b) => (a - (((a % b) + b) % b)) / b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

export type Follow = typeof follow;

/** A value in a list of one; an empty list if it is too large to tell; null if the term never ended. */
export function follow(
  store: Store,
  rule: string,
  [left, right]: readonly Term[],
  time: number,
  vague: ReadonlySet<Term>,
): Value[] | null {
  const [a, b] = [left.value, right.value];
  const objectOf = (value: Value) => isRef(value) && new RecordedObject(store, value.ref, time);
  const isPython = store.language === 'python';
  if (left.step === null || right.step === null) return null;
  if (rule.startsWith('is')) return [(a === b) === (rule === 'is')];
  if (vague.has(left) || vague.has(right)) return [];
  if (rule === '[]') {
    const array = objectOf(a);
    const isPlain = array && (isPython ? array.typeName === 'list' : array.shape === 'array');
    return isPlain && typeof b === 'number' && b >= 0 && b < array.size ? [array.get(b)] : null;
  }
  if (!isPython)
    return typeof a === 'number' && typeof b === 'number' ? [OPERATORS[rule](a, b)] : null;
  if ([a, b].some((value) => Object(objectOf(value)).typeName === 'int')) return [];
  const areWhole = [a, b].every((value) => typeof value === 'bigint' || Number.isInteger(value));
  if (!areWhole || (b === 0 && (rule === 'mod' || rule === '//'))) return null;
  const [x, y] = [a, b].map((value) => BigInt(value as number) as unknown as number);
  const result = OPERATORS[rule](x, y);
  return [
    typeof result !== 'boolean' && Number.isSafeInteger(Number(result)) ? Number(result) : result,
  ];
}
