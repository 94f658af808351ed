import {
  canMove,
  isSolved,
  moved,
  OFFSETS,
} from './moves.ts';

// #region solve
/** Where the blank goes on the way to the goal. */
export function solve(
  cells: number[],
  blank: number,
): number[] | null {
  // #region base
  if (isSolved(cells)) return [blank];
  // #endregion
  // #region try
  for (let kind = 0; kind < OFFSETS.length; kind++) {
    if (canMove(cells, blank, kind)) {
      const from = blank + OFFSETS[kind];
      const copy = moved(cells, blank, from);
      const rest = solve(copy, from);
      if (rest !== null) return [blank, ...rest];
    }
  }
  // #endregion
  return null;
}
// #endregion
