import { BLANK, canMove, OFFSETS } from './moves.ts';

// #region swap
export function swap(
  cells: number[],
  blank: number,
  from: number,
): void {
  cells[blank] = cells[from];
  cells[from] = BLANK;
}
// #endregion

// #region play
/** Makes each kind of move in turn, if it is legal. */
export function play(
  cells: number[],
  kinds: number[],
): void {
  let blank = cells.indexOf(BLANK);
  for (const kind of kinds) {
    if (canMove(cells, blank, kind)) {
      const from = blank + OFFSETS[kind];
      swap(cells, blank, from);
      blank = from;
    }
  }
}
// #endregion
