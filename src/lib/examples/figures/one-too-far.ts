/** Swaps neighbours, and looks one cell too far. */
export function bubble(cells: number[]): void {
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] > cells[i + 1]) {
      const larger = cells[i];
      cells[i] = cells[i + 1];
      cells[i + 1] = larger;
    }
  }
}
