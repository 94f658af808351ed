import { moveDisc, type Table, topRow } from './table.ts';

/** Each pair of pegs gets a move in turn. */
export function solve(table: Table): void {
  const moves = 2 ** table.length - 1;
  for (let i = 0; i < moves; i++) {
    if (i % 3 === 0) between(table, 0, 2);
    if (i % 3 === 1) between(table, 0, 1);
    if (i % 3 === 2) between(table, 1, 2);
  }
}

/** Moves the smaller of two pegs' top discs. */
function between(
  table: Table,
  a: number,
  b: number,
): void {
  if (topDisc(table, a) < topDisc(table, b)) {
    moveDisc(table, a, b);
  } else {
    moveDisc(table, b, a);
  }
}

/** An empty peg counts as larger than any disc. */
function topDisc(table: Table, column: number): number {
  const row = topRow(table, column);
  if (row === table.length) return 99;
  return table[row][column];
}
