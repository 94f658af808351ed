import {
  type Cell,
  type Grid,
  isExit,
  isFree,
  OFFSETS,
  VISITED,
} from './grid.ts';
import { insert, type Plan, plan } from './priority.ts';
import { pathTo } from './route.ts';

// #region findPath
/** The most promising cell first; a shortest path. */
export function findPath(
  grid: Grid,
  start: Cell,
  exits: Cell[],
  order: string,
): Cell[] | null {
  const queue = [plan(start[0], start[1], null, exits)];
  // #region search
  while (queue.length > 0) {
    const best = queue.pop() as Plan;
    const { x, y } = best;
    if (grid[y][x] === VISITED) continue;
    grid[y][x] = VISITED;
    if (isExit(exits, x, y)) return pathTo(best);
    // #region spread
    for (const direction of order) {
      const [dx, dy] = OFFSETS[direction];
      if (isFree(grid, x + dx, y + dy)) {
        insert(queue, plan(x + dx, y + dy, best, exits));
      }
    }
    // #endregion
  }
  // #endregion
  return null;
}
// #endregion
