/** Makes the first legal move, while it can. */
export function solve(
  cells: number[],
  blank: number,
): void {
  let from = findMove(cells, blank);
  while (from !== blank) {
    swap(cells, blank, from);
    blank = from;
    from = findMove(cells, blank);
  }
}

/** Returns `blank` itself if no arrow can move. */
function findMove(
  cells: number[],
  blank: number,
): number {
  for (const gap of [-2, -1, 1, 2]) {
    const from = blank + gap;
    if (isLegal(cells, from)) return from;
  }
  return blank;
}

// #region isLegal
function isLegal(cells: number[], from: number): boolean {
  // #region bounds
  if (from < 0 || from >= cells.length) return false;
  // #endregion
  const arrow = cells[from];
  const blank = cells.indexOf(0);
  if (from + arrow === blank) return true;
  if (from + 2 * arrow !== blank) return false;
  return cells[from + arrow] === -arrow;
}
// #endregion

// #region swap
function swap(
  cells: number[],
  a: number,
  b: number,
): void {
  // #region keep
  const kept = cells[a];
  // #endregion
  cells[a] = cells[b];
  cells[b] = kept;
}
// #endregion
