// A queue's `head` counts through the same numbers as its vertices may, but is none of them.

import { entryOf } from '../../common/collections.ts';
import type { Value } from '../../trace/values.ts';
import type { History } from '../history.ts';
import { lastBy, settingsOf } from '../settings.ts';
import type { Adjacency } from './adjacency.ts';

interface Counter {
  place: number;
  value: number;
  rises: number;
  /** How often it said where a vertex was taken from, and how often whose neighbours were. */
  picks: number;
  opens: number;
}

/** Of some `vertices`' slots, those that only count up, and say where in an array the next vertex is. */
export function findPositions(
  { uses, lives, variables }: History,
  { holder, rows }: Adjacency,
  vertices: ReadonlySet<number>,
): number[] {
  const lists = new Set(rows.map(({ list }) => list.id));
  /** The one that was set last comes last. */
  const counters = new Map<number, Counter>();
  const others = new Set<number>();
  let read: { object: number; index: Value } | undefined;
  for (const { step, place, object, value } of uses) {
    if (object !== undefined && object === holder?.id) {
      const opener = [...counters.values()].findLast((each) => each.value === value);
      if (opener) opener.opens++;
    } else if (object !== undefined && !lists.has(object)) read = { object, index: value };
    const slot = place === undefined ? -1 : variables.slotOf(place);
    if (place === undefined || typeof value !== 'number' || !vertices.has(slot)) continue;
    const own = entryOf(counters, slot, () => ({ place: -1, value, rises: 0, picks: 0, opens: 0 }));
    if (own.place === place && value !== own.value + 1) others.add(slot);
    if (own.place === place) own.rises++;
    counters.delete(slot);
    counters.set(slot, Object.assign(own, { place, value }));

    if (!read) continue;
    const { object: array, index } = read;
    read = undefined;
    // In `queue[head++]` the counter has moved on already.
    const pickers = [...counters].filter(
      ([at, each]) =>
        at !== slot && !others.has(at) && [each.value, each.value - 1].includes(Number(index)),
    );
    if (pickers.length > 0 && lastBy(settingsOf(lives[array], index), step).value === value)
      for (const [, each] of pickers) each.picks++;
  }
  return [...counters].flatMap(([slot, { rises, picks, opens }]) =>
    !others.has(slot) && rises > 1 && picks >= 0.75 * rises && opens < 0.75 * rises ? slot : [],
  );
}
