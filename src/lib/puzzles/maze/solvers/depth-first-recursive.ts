import {
  type Cell,
  type Grid,
  isExit,
  isFree,
  OFFSETS,
  VISITED,
} from './grid.ts';

// #region findPath
/** Tries each free way, and backs out of dead ends. */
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
        if (explore(x + dx, y + dy)) return true;
      }
    }
    // #endregion
    path.pop();
    return false;
  }
  // #endregion

  return explore(start[0], start[1]) ? path : null;
}
// #endregion
