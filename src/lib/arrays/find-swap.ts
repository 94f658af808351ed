import { sameValue } from '../puzzles/story/values.ts';
import type { Change, Recording } from '../trace/timeline.ts';

export interface CellAt {
  readonly object: number;
  readonly index: number;
}

/** Enough for a swap through a temporary, even with a setter called for each half. */
const STEPS_BACK = 4;

type Write = Change & CellAt;

function writesIn(changes: readonly Change[]): Write[] {
  return changes.flatMap((change) => {
    const { place, kind, before, after } = change;
    if (place.kind !== 'cell' || typeof place.key !== 'number') return [];
    if (kind !== 'set' || sameValue(before, after)) return [];
    return { ...change, object: place.object, index: place.key };
  });
}

/** The two cells that finished changing places at a step, if any did. */
export function findSwap(recording: Recording, step: number): [CellAt, CellAt] | null {
  const { changes, reads } = recording.at(step);
  // A sort or a reversal that happens to move two cells is more than a swap.
  if (changes.length > 8) return null;
  const writes = writesIn(changes);
  const isSplit = writes.length === 1;
  let allReads = reads;
  for (let back = 1; back <= Math.min(step, STEPS_BACK) && writes.length === 1; back++) {
    const earlier = recording.at(step - back);
    writes.unshift(...writesIn(earlier.changes));
    allReads = [...allReads, ...earlier.reads];
  }
  if (writes.length !== 2) return null;
  const [a, b] = writes;
  if (a.object === b.object && a.index === b.index) return null;
  if (!sameValue(a.before, b.after) || !sameValue(a.after, b.before)) return null;
  // Setting one flag and clearing another also crosses two values, but reads neither.
  const wasRead = allReads.some(({ object, index }) => object === b.object && index === b.index);
  return wasRead || (!isSplit && a.object === b.object) ? [a, b] : null;
}
