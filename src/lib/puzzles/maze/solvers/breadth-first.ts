import {
  type Cell,
  type Grid,
  isExit,
  isFree,
  OFFSETS,
  VISITED,
} from './grid.ts';
import { pathTo, type Visit } from './route.ts';

// #region findPath
/** Nearest cells first, so the path is a shortest. */
export function findPath(
  grid: Grid,
  start: Cell,
  exits: Cell[],
  order: string,
): Cell[] | null {
  const [x0, y0] = start;
  const queue: Visit[] = [{ x: x0, y: y0, from: null }];
  grid[y0][x0] = VISITED;
  // #region search
  let front = 0;
  while (front < queue.length) {
    const from = queue[front];
    front++;
    const { x, y } = from;
    if (isExit(exits, x, y)) return pathTo(from);
    // #region spread
    for (const direction of order) {
      const [dx, dy] = OFFSETS[direction];
      if (isFree(grid, x + dx, y + dy)) {
        grid[y + dy][x + dx] = VISITED;
        queue.push({ x: x + dx, y: y + dy, from });
      }
    }
    // #endregion
  }
  // #endregion
  return null;
}
// #endregion
