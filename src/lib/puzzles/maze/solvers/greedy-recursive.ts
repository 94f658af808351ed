import {
  type Cell,
  type Grid,
  isExit,
  isFree,
  OFFSETS,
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

  // #region explore
  function explore(x: number, y: number): boolean {
    grid[y][x] = VISITED;
    path.push([x, y]);
    if (isExit(exits, x, y)) return true;
    // #region try
    for (const direction of order) {
      const [dx, dy] = OFFSETS[direction];
      if (isFree(grid, x + dx, y + dy)) {
        return explore(x + dx, y + dy);
      }
    }
    // #endregion
    return false;
  }
  // #endregion

  return explore(start[0], start[1]) ? path : null;
}
// #endregion
