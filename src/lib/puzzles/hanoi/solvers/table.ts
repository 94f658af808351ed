// #region table
/** Row 0 is the top. A column is a peg; 0 is empty. */
export type Table = number[][];
// #endregion

// #region topRow
/** The row of the top disc, or one past the last. */
export function topRow(
  table: Table,
  column: number,
): number {
  let row = 0;
  while (row < table.length) {
    if (table[row][column] !== 0) break;
    row++;
  }
  return row;
}
// #endregion

// #region moveDisc
export function moveDisc(
  table: Table,
  from: number,
  to: number,
): void {
  const fromRow = topRow(table, from);
  const disc = table[fromRow][from];
  table[fromRow][from] = 0;
  const toRow = topRow(table, to) - 1;
  table[toRow][to] = disc;
}
// #endregion
