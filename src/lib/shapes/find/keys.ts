// A B-tree's node has several keys: in an array that grows, or in one of a fixed size, with a count.

import { count, largest } from '../../common/collections.ts';
import type { Value } from '../../trace/values.ts';
import { type History, keysOf, type Life, lifeOf } from '../history.ts';
import { lastBy, settingsOf } from '../settings.ts';
import type { Family } from './families.ts';

export interface CountedKeys {
  /** The fields of the keys, and of their count. */
  readonly keys: Value;
  readonly count: Value;
  /** The steps at which a node's count changes. */
  stepsOf(node: Life): readonly number[];
  /** How many cells of one of a node's arrays are in use. Its children have one more than its keys. */
  usedAt(node: Life, array: Life, step: number, more: 0 | 1): number;
}

/** Whether the arrays in a field gain cells after they are made. */
export function hasGrowingKeys(history: History, members: readonly Life[], field: Value): boolean {
  const grows = (array?: Life): boolean =>
    array?.shape === 'array' &&
    keysOf(array).some((key) => settingsOf(array, key).steps[0] > array.start);
  return members.some((life) =>
    settingsOf(life, field).values.some((value) => grows(lifeOf(history, value))),
  );
}

export function findCountedKeys(history: History, { members, fields }: Family): CountedKeys | null {
  const arrayIn = (life: Life, field: Value) =>
    lifeOf(history, settingsOf(life, field).values.at(-1));
  /** The size of the arrays in a field, if they all end with one size and never lose a cell. */
  function sizeIn(field: Value): number {
    const sizeOf = (array?: Life): number =>
      array?.shape === 'array' && !array.writes.some(({ isGone }) => isGone)
        ? keysOf(array).length
        : 0;
    const sizes = new Set(members.map((life) => sizeOf(arrayIn(life, field))));
    return sizes.size === 1 ? [...sizes][0] : 0;
  }
  const room = largest(fields, sizeIn) - 1;
  const others = keysOf(members[0]).filter((field) => !fields.includes(field));
  const keys = room > 1 ? others.find((field) => sizeIn(field) === room) : undefined;
  if (keys === undefined) return null;

  function endsInOrder(life: Life, field: Value): boolean {
    const array = arrayIn(life, keys) as Life;
    const length = Number(settingsOf(life, field).values.at(-1) ?? 0);
    const used = Array.from({ length }, (_, at) => settingsOf(array, at).values.at(-1) as number);
    return used.every((key, at) => key != null && !(key < used[at - 1]));
  }
  function isCount(field: Value): boolean {
    const counts = members.map((life) => settingsOf(life, field).values);
    const fits = (value: Value) => typeof value === 'number' && value >= 0 && value <= room;
    // A node fills before it splits, and so its count changes, which a depth or an id does not.
    const fills = (values: readonly Value[]) => values.includes(room) && values.includes(room - 1);
    return (
      counts.every((values) => values.every(fits)) &&
      counts.some(fills) &&
      count(members, (life) => endsInOrder(life, field)) >= 0.75 * members.length
    );
  }
  const [counter, rival] = others.filter(isCount);
  if (counter === undefined || rival !== undefined) return null;

  return {
    keys,
    count: counter,
    stepsOf: (node) => settingsOf(node, counter).steps,
    usedAt(node, array, step, more) {
      const last = lastBy(settingsOf(node, counter), step);
      const counted = typeof last.value === 'number' ? last.value + more : 0;
      // Keys move up before the count does, so the next cell is in use too once it is written.
      const next = lastBy(settingsOf(array, counted), step);
      const [first, second] = [0, 1].map((at) => settingsOf(array, at).values[0]);
      const isFiller = next.value === first && first === second;
      return counted + Number(next.step > Math.max(last.step, array.start) && !isFiller);
    },
  };
}
