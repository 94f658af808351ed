import type { Cell } from './grid.ts';

// #region visit
/** A cell, and the visit that led to it. */
export interface Visit {
  x: number;
  y: number;
  from: Visit | null;
}
// #endregion

// #region pathTo
/** Follows the visits back to the start. */
export function pathTo(end: Visit): Cell[] {
  const path: Cell[] = [];
  let visit: Visit | null = end;
  while (visit !== null) {
    path.push([visit.x, visit.y]);
    visit = visit.from;
  }
  return path.reverse();
}
// #endregion
