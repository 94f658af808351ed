/** How many up arrows (-1) can move. */
export function upMoves(cells: number[]): number {
  const blank = cells.indexOf(0);
  let count = 0;
  if (blank + 1 < cells.length) {
    const near = cells[blank + 1];
    const far = cells[blank + 2];
    if (near === -1) count++;
    if (near === 1 && far === -1) count++;
  }
  return count;
}
