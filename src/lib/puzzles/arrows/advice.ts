import { afterMove, BLANK, type Cells } from './rules.ts';
import { solve } from './solvers/recursive.ts';

/** The moves that solve a position, each the index of its arrow. Null if it is lost. */
export function solutionFrom(cells: Cells): number[] | null {
  // Each move leaves the blank where its arrow was.
  return solve([...cells], cells.indexOf(BLANK))?.slice(1) ?? null;
}

export function nextMove(cells: Cells): number | null {
  return solutionFrom(cells)?.[0] ?? null;
}

export function movesLeft(cells: Cells): number | null {
  return solutionFrom(cells)?.length ?? null;
}

/** The move, from 1, that lost the game; 0 if it began lost; null if it can still be won. */
export function lostAt(start: Cells, moves: readonly number[]): number | null {
  const positions = [start];
  for (const move of moves) positions.push(afterMove(positions[positions.length - 1], move));
  // A lost position is quick to search and a winning one is not, so go from the end.
  let won = moves.length;
  while (won >= 0 && solutionFrom(positions[won]) === null) won--;
  return won === moves.length ? null : won + 1;
}
