import { BLANK, canMove, DOWN, isSolved, moved, OFFSETS, UP } from './solvers/moves.ts';

export { BLANK, DOWN, OFFSETS, UP };

/** A position, from the top of the column. A move is named by the index of its arrow. */
export type Cells = readonly number[];

export type ArrowsRule = 'no-arrow' | 'backwards' | 'too-far' | 'jumps-own-kind';

export function startCells(down: number, up: number = down): number[] {
  return [...Array<number>(down).fill(DOWN), BLANK, ...Array<number>(up).fill(UP)];
}

/** The rule that moving the arrow at `from` into the blank would break; null if it is legal. */
export function brokenRule(cells: Cells, from: number): ArrowsRule | null {
  const arrow = cells[from];
  if (arrow !== DOWN && arrow !== UP) return 'no-arrow';
  const ahead = (cells.indexOf(BLANK) - from) * arrow;
  if (ahead < 0) return 'backwards';
  if (ahead > 2) return 'too-far';
  return ahead === 2 && cells[from + arrow] !== -arrow ? 'jumps-own-kind' : null;
}

/** In the order that the solvers try them. */
export function legalMoves(cells: Cells): number[] {
  const blank = cells.indexOf(BLANK);
  const copy = [...cells];
  return OFFSETS.flatMap((offset, kind) => (canMove(copy, blank, kind) ? [blank + offset] : []));
}

export function afterMove(cells: Cells, from: number): number[] {
  return moved([...cells], cells.indexOf(BLANK), from);
}

export function isWon(cells: Cells): boolean {
  return isSolved([...cells]);
}

/** Every solution from the start takes exactly this many moves. */
export function movesNeeded(down: number, up: number = down): number {
  return down * up + down + up;
}
