/** Meant to exchange two cells' values. */
export function swap(
  cells: number[],
  a: number,
  b: number,
): void {
  cells[a] = cells[b];
  cells[b] = cells[a];
}
