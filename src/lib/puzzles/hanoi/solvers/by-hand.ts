import { moveDisc, type Peg } from './pegs.ts';

// #region canMove
export function canMove(from: Peg, to: Peg): boolean {
  if (from.length === 0) return false;
  if (to.length === 0) return true;
  return from[from.length - 1] < to[to.length - 1];
}
// #endregion

// #region play
/** Makes each move in turn, if it is legal. */
export function play(
  pegs: Peg[],
  moves: number[][],
): void {
  for (const [from, to] of moves) {
    if (canMove(pegs[from], pegs[to])) {
      moveDisc(pegs[from], pegs[to]);
    }
  }
}
// #endregion
