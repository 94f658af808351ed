// #region cells
export const DOWN = 1;
export const BLANK = 0;
export const UP = -1;
// #endregion

// #region kinds
/** For each kind of move, from the blank to its arrow. */
export const OFFSETS = [-2, -1, 1, 2];
// #endregion

// #region canMove
export function canMove(
  cells: number[],
  blank: number,
  kind: number,
): boolean {
  const from = blank + OFFSETS[kind];
  if (from < 0 || from >= cells.length) return false;
  const arrow = from < blank ? DOWN : UP;
  if (cells[from] !== arrow) return false;
  // A slide, or a jump over an opposite arrow.
  const ahead = from + arrow;
  return ahead === blank || cells[ahead] === -arrow;
}
// #endregion

// #region moved
/** A copy, with one arrow moved into the blank. */
export function moved(
  cells: number[],
  blank: number,
  from: number,
): number[] {
  const copy = [...cells];
  copy[blank] = copy[from];
  copy[from] = BLANK;
  return copy;
}
// #endregion

// #region isSolved
/** Up arrows, then the blank, then down arrows. */
export function isSolved(cells: number[]): boolean {
  const blank = cells.indexOf(BLANK);
  return (
    cells.lastIndexOf(UP) < blank &&
    !cells.slice(0, blank).includes(DOWN)
  );
}
// #endregion
