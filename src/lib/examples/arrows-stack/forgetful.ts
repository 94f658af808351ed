import {
  BLANK,
  canMove,
  isSolved,
  moved,
  OFFSETS,
} from '../../puzzles/arrows/solvers/moves.ts';

// #region solve
/** Its stack holds positions, and nothing else. */
export function solve(start: number[]): number[][] {
  const stack = [start];
  for (let round = 0; round < 12; round++) {
    const top = stack[stack.length - 1];
    if (isSolved(top)) break;
    const cells = firstMove(top);
    if (cells !== null) stack.push(cells);
    else stack.pop();
  }
  return stack;
}
// #endregion

/** The position after the first legal move. */
function firstMove(cells: number[]): number[] | null {
  const blank = cells.indexOf(BLANK);
  for (let kind = 0; kind < 4; kind++) {
    if (canMove(cells, blank, kind)) {
      return moved(cells, blank, blank + OFFSETS[kind]);
    }
  }
  return null;
}
