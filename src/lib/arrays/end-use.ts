// Tells a stack or a queue from any other array, by the ends at which it grew and shrank.
import { sameValue } from '../puzzles/story/values.ts';
import type { HeapObject } from '../trace/values.ts';

export type EndUse = 'addsFirst' | 'addsLast' | 'takesFirst' | 'takesLast' | 'other';

/** A `backward` queue is joined at index 0, and left from the far end. */
export type Role = 'stack' | 'queue' | 'backward' | 'deque';

const CELLS_COMPARED = 8;

function holdsAt(long: HeapObject, short: HeapObject, offset: number): boolean {
  for (let count = 0; count < Math.min(short.size, CELLS_COMPARED); count++) {
    for (const index of [count, short.size - 1 - count]) {
      if (!sameValue(short.get(index), long.get(index + offset))) return false;
    }
  }
  return true;
}

/** What a `line` did to an array. Where the cells cannot tell, as with only one, the line does. */
export function endUse(before: HeapObject, after: HeapObject, line: string): EndUse | null {
  const growth = after.size - before.size;
  if (growth === 0) return /\.(pop|popleft|shift)\(|\[-1\]|- ?1\]/.test(line) ? null : 'other';
  const [long, short] = growth > 0 ? [after, before] : [before, after];
  const atLast = holdsAt(long, short, 0);
  const atFirst = holdsAt(long, short, Math.abs(growth));
  if (/\bheap(push|pop)\b/.test(line) || (!atLast && !atFirst)) return 'other';
  // Emptying it all at once is a use of neither end.
  if (growth < -1 && after.size === 0 && !/\.(pop|popleft|shift)\(/.test(line)) return null;
  const namesFirst =
    growth > 0 ? /unshift|appendleft|insert\(0/ : /\bshift|popleft|pop\(0|\[0\]\s*$|splice\(0/;
  const isFirst = atFirst && (!atLast || namesFirst.test(line));
  if (growth > 0) return isFirst ? 'addsFirst' : 'addsLast';
  return isFirst ? 'takesFirst' : 'takesLast';
}

export function roleOf(uses: ReadonlySet<EndUse>): Role | null {
  if (uses.has('other')) return null;
  const [takesFirst, takesLast] = [uses.has('takesFirst'), uses.has('takesLast')];
  const [addsFirst, addsLast] = [uses.has('addsFirst'), uses.has('addsLast')];
  if (takesFirst) return takesLast || addsFirst ? 'deque' : 'queue';
  if (takesLast && addsFirst) return addsLast ? 'deque' : 'backward';
  return takesLast && addsLast ? 'stack' : null;
}
