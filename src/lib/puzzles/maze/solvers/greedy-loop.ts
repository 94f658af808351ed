import {
  type Cell,
  firstFree,
  type Grid,
  isExit,
  VISITED,
} from './grid.ts';

// #region findPath
/** Takes the first free way, and never tries another. */
export function findPath(
  grid: Grid,
  start: Cell,
  exits: Cell[],
  order: string,
): Cell[] | null {
  const path: Cell[] = [];
  // #region search
  let cell: Cell | null = start;
  while (cell !== null) {
    const [x, y] = cell;
    grid[y][x] = VISITED;
    path.push(cell);
    if (isExit(exits, x, y)) return path;
    cell = firstFree(grid, x, y, order);
  }
  // #endregion
  return null;
}
// #endregion
