// A queue's `head` counts through the same numbers as its vertices may, but is none of them.
import { entryOf } from '../collections.ts';
import type { History } from '../history.ts';

interface Counter {
  place: number;
  value: number;
  rises: number;
  picks: number;
}

/**
 * Of some `vertices`' slots, those that only count up, and mostly say where in an array the next
 * vertex is taken from. `isGraph` tells the graph's own arrays.
 */
export function findPositions(
  { uses, lives, variables }: History,
  vertices: ReadonlySet<number>,
  isGraph: (object: number) => boolean,
): number[] {
  const counters = new Map<number, Counter>();
  const others = new Set<number>();
  let read: { object: number; index: number } | undefined;
  for (const { step, place, object, value } of uses) {
    if (object !== undefined && !isGraph(object)) read = { object, index: Number(value) };
    const slot = place === undefined ? -1 : variables.slotOf(place);
    if (place === undefined || typeof value !== 'number' || !vertices.has(slot)) continue;
    const own = entryOf(counters, slot, () => ({ place: -1, value, rises: 0, picks: 0 }));
    if (own.place === place && value !== own.value + 1) others.add(slot);
    if (own.place === place) own.rises++;
    Object.assign(own, { place, value });

    if (!read) continue;
    const { index } = read;
    const held = lives[read.object].writes.findLast(
      (each) => each.key === index && each.step <= step,
    );
    if (held?.value !== value) continue;
    // In `queue[head++]` the counter has moved on already.
    for (const each of counters.values())
      if (each !== own && (each.value === index || each.value === index + 1)) each.picks++;
    read = undefined;
  }
  return [...counters].flatMap(([slot, { rises, picks }]) =>
    !others.has(slot) && rises > 1 && picks >= 0.75 * rises ? slot : [],
  );
}
