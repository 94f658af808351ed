import { moveDisc, type Peg } from './pegs.ts';

// #region moveTower
/** Moves the top `count` discs of `from` onto `to`. */
export function moveTower(
  count: number,
  from: Peg,
  to: Peg,
  spare: Peg,
): void {
  // #region base
  if (count === 0) return;
  // #endregion
  // #region recurse
  moveTower(count - 1, from, spare, to);
  moveDisc(from, to);
  moveTower(count - 1, spare, to, from);
  // #endregion
}
// #endregion

// #region solve
export function solve(pegs: Peg[]): void {
  const [a, b, c] = pegs;
  moveTower(a.length, a, c, b);
}
// #endregion
