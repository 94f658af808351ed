// A tree whose nodes split or turn takes more seats over a run than it ever fills at once.
import { largest } from '../../common/collections.ts';
import type { Period } from '../structure.ts';
import type { Layout } from './layout.ts';

/** After this many layouts, the rest of the run has one. */
const MOST_PERIODS = 30;
/** A tree that stays too wide for this many changes is taken to be so for good. */
const PATIENCE = 12;

/**
 * Lays a structure out afresh each time that it would outgrow a width, and no more often.
 * `changes` are the steps at which it may grow, in order.
 */
export function inPeriods(
  changes: readonly number[],
  layOut: (period: Period) => Layout,
  width: number,
): Layout {
  const between = (from: number, to: number): Period => ({
    start: changes[from],
    end: changes[to] ?? Infinity,
  });
  const fits = (from: number, to: number): boolean => layOut(between(from, to)).width <= width;

  function lastThatFits(from: number): number {
    let [low, high] = [from + 1, changes.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (fits(from, middle)) low = middle;
      else high = middle - 1;
    }
    return low;
  }
  function nextThatFits(from: number): number {
    const last = Math.min(from + PATIENCE, changes.length - 1);
    for (let at = from + 1; at <= last; at++) if (fits(at, at + 1)) return at;
    return changes.length;
  }

  const periods: Period[] = [];
  for (let from = 0, to = 0; from < changes.length; from = to) {
    if (periods.length === MOST_PERIODS) to = changes.length;
    else to = fits(from, from + 1) ? lastThatFits(from) : nextThatFits(from);
    periods.push(between(from, to));
  }
  const parts = periods.map(layOut);
  const widest = largest(parts, (part) => part.width);
  return {
    metrics: parts[0].metrics,
    width: widest,
    height: largest(parts, ({ height }) => height),
    narrow: periods.filter((_, at) => parts[at].width <= width),
    stays: parts[0].stays.map((_, node) =>
      parts.flatMap((part) =>
        part.stays[node].map((stay) => ({ ...stay, x: stay.x + (widest - part.width) / 2 })),
      ),
    ),
  };
}
