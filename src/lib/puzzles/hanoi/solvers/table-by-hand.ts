import { moveDisc, type Table, topRow } from './table.ts';

// #region canMove
export function canMove(
  table: Table,
  from: number,
  to: number,
): boolean {
  const fromRow = topRow(table, from);
  const toRow = topRow(table, to);
  if (fromRow === table.length) return false;
  if (toRow === table.length) return true;
  return table[fromRow][from] < table[toRow][to];
}
// #endregion

// #region play
/** Makes each move in turn, if it is legal. */
export function play(
  table: Table,
  moves: number[][],
): void {
  for (const [from, to] of moves) {
    if (canMove(table, from, to)) {
      moveDisc(table, from, to);
    }
  }
}
// #endregion
