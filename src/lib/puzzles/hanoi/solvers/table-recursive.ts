import { moveDisc, type Table } from './table.ts';

// #region moveTower
/** Moves the top `count` discs of `from` onto `to`. */
export function moveTower(
  table: Table,
  count: number,
  from: number,
  to: number,
  spare: number,
): void {
  if (count === 0) return;
  moveTower(table, count - 1, from, spare, to);
  moveDisc(table, from, to);
  moveTower(table, count - 1, spare, to, from);
}
// #endregion

// #region solve
export function solve(table: Table): void {
  moveTower(table, table.length, 0, 2, 1);
}
// #endregion
