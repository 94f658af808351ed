import {
  type Cell,
  firstFree,
  type Grid,
  isExit,
  VISITED,
} from './grid.ts';

// #region findPath
/** The stack is always the way from the start. */
export function findPath(
  grid: Grid,
  start: Cell,
  exits: Cell[],
  order: string,
): Cell[] | null {
  // #region search
  const stack = [start];
  while (stack.length > 0) {
    const [x, y] = stack[stack.length - 1];
    grid[y][x] = VISITED;
    if (isExit(exits, x, y)) return stack;
    // #region choose
    const next = firstFree(grid, x, y, order);
    if (next !== null) stack.push(next);
    else stack.pop();
    // #endregion
  }
  // #endregion
  return null;
}
// #endregion
