// A B-tree's node has several keys: in an array that grows, or in one of a fixed size, with a count.
import type { Value } from '../../trace/values.ts';
import { largest } from '../collections.ts';
import { type History, keysOf, type Life, lifeOf, puts } from '../history.ts';
import type { Family } from './families.ts';

export interface KeysInUse {
  /** The steps at which a node's count changes. */
  stepsOf(node: Life): number[];
  /** How many cells of one of a node's arrays are in use. Its children have one more than its keys. */
  usedAt(node: Life, array: Life, step: number, more: 0 | 1): number;
}

export interface CountedKeys extends KeysInUse {
  /** The fields of the keys, and of their count. */
  readonly keys: Value;
  readonly count: Value;
}

const writesOf = (life: Life, field: Value) => puts(life).filter(({ key }) => key === field);

/** Where the arrays in a field grow and shrink, all that they hold is in use. Null if none does. */
export function findGrowingKeys(
  history: History,
  members: readonly Life[],
  field: Value,
): KeysInUse | null {
  const arrays = members
    .flatMap((life) => writesOf(life, field))
    .flatMap(({ value }) => lifeOf(history, value) ?? []);
  const grows = ({ shape, writes, start }: Life): boolean =>
    shape === 'array' &&
    writes.some(
      ({ step, key }) => step > start && writes.find((first) => first.key === key)?.step === step,
    );
  return arrays.some(grows) ? { stepsOf: () => [], usedAt: () => Infinity } : null;
}

export function findCountedKeys(history: History, { members, fields }: Family): CountedKeys | null {
  /** The size of the arrays in a field, if they all end with one size and never lose a cell. */
  function sizeIn(field: Value): number {
    const arrays = members.map((life) => lifeOf(history, writesOf(life, field).at(-1)?.value));
    const isFixed = (array?: Life): boolean =>
      array?.shape === 'array' && !array.writes.some(({ isGone }) => isGone);
    const sizes = new Set(
      arrays.map((array) => (array && isFixed(array) ? keysOf(array).length : 0)),
    );
    return sizes.size === 1 ? [...sizes][0] : 0;
  }
  const room = largest(fields, sizeIn) - 1;
  const others = keysOf(members[0]).filter((field) => !fields.includes(field));
  const keys = room > 1 ? others.find((field) => sizeIn(field) === room) : undefined;
  if (keys === undefined) return null;

  function isCount(field: Value): boolean {
    const values = members.flatMap((life) => writesOf(life, field).map(({ value }) => value));
    const counts = values.filter((value) => value !== undefined);
    // A node splits when it is full, so the count gets there, which a flag or a height does not.
    const fits = (value: Value) => typeof value === 'number' && value >= 0 && value <= room;
    return counts.every(fits) && counts.includes(room) && counts.includes(room - 1);
  }
  const [count, rival] = others.filter(isCount);
  if (count === undefined || rival !== undefined) return null;

  return {
    keys,
    count,
    stepsOf: (node) => writesOf(node, count).map(({ step }) => step),
    usedAt(node, array, step, more) {
      const last = writesOf(node, count).findLast((write) => write.step <= step);
      const since = Math.max(last?.step ?? 0, array.start);
      // Keys move up before the count does, so what was written since then is in use too.
      const fresh = array.writes.filter((write) => write.step > since && write.step <= step);
      const counted = typeof last?.value === 'number' ? last.value + more : 0;
      return Math.max(
        counted,
        largest(fresh, ({ key }) => Number(key) + 1),
      );
    },
  };
}
