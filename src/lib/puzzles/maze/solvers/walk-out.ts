import { findPath } from './depth-first-stack.ts';
import {
  type Cell,
  copyOf,
  FLOOR,
  type Grid,
  PLAYER,
} from './grid.ts';

// #region walkOut
/** Moves the player along the path, cell by cell. */
export function walkOut(grid: Grid, path: Cell[]): void {
  for (let i = 1; i < path.length; i++) {
    const [oldX, oldY] = path[i - 1];
    const [x, y] = path[i];
    grid[y][x] = PLAYER;
    grid[oldY][oldX] = FLOOR;
  }
}
// #endregion

// #region solve
/** Searches a copy, so the maze is left unmarked. */
export function solve(
  grid: Grid,
  start: Cell,
  exits: Cell[],
  order: string,
): boolean {
  const copy = copyOf(grid);
  const path = findPath(copy, start, exits, order);
  if (path === null) return false;
  walkOut(grid, path);
  return true;
}
// #endregion
