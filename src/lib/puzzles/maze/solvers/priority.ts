import type { Cell } from './grid.ts';
import type { Visit } from './route.ts';

// #region plan
export interface Plan extends Visit {
  /** Moves made from the start. */
  moves: number;
  /** Those, plus a guess at the moves left. */
  total: number;
}

/** Guesses as if there were no walls: never too high. */
export function plan(
  x: number,
  y: number,
  from: Plan | null,
  exits: Cell[],
): Plan {
  const moves = from === null ? 0 : from.moves + 1;
  let left = Infinity;
  for (const [ex, ey] of exits) {
    const far = Math.abs(ex - x) + Math.abs(ey - y);
    left = Math.min(left, far);
  }
  return { x, y, from, moves, total: moves + left };
}
// #endregion

// #region insert
/** Keeps the queue in order, the lowest total last. */
export function insert(queue: Plan[], item: Plan): void {
  let [low, high] = [0, queue.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (queue[middle].total < item.total) high = middle;
    else low = middle + 1;
  }
  queue.splice(low, 0, item);
}
// #endregion
