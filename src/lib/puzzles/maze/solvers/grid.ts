// #region grid
export const FLOOR = 0;
export const PLAYER = 1;
export const WALL = 2;
export const VISITED = 3;

/** A cell is `grid[y][x]`: row first, then column. */
export type Grid = number[][];
export type Cell = [x: number, y: number];
// #endregion

// #region offsets
/** How x and y change for right, down, left and up. */
export const OFFSETS: Record<string, Cell> = {
  r: [1, 0],
  d: [0, 1],
  l: [-1, 0],
  u: [0, -1],
};
// #endregion

// #region isFree
export function isFree(
  grid: Grid,
  x: number,
  y: number,
): boolean {
  return (
    y >= 0 &&
    y < grid.length &&
    x >= 0 &&
    x < grid[y].length &&
    grid[y][x] === FLOOR
  );
}
// #endregion

// #region isExit
export function isExit(
  exits: Cell[],
  x: number,
  y: number,
): boolean {
  for (const exit of exits) {
    if (exit[0] === x && exit[1] === y) return true;
  }
  return false;
}
// #endregion

// #region firstFree
/** The first free neighbour, in the order given. */
export function firstFree(
  grid: Grid,
  x: number,
  y: number,
  order: string,
): Cell | null {
  for (const direction of order) {
    const [dx, dy] = OFFSETS[direction];
    if (isFree(grid, x + dx, y + dy)) {
      return [x + dx, y + dy];
    }
  }
  return null;
}
// #endregion

// #region copyOf
/** Copies each row too, or the rows would be shared. */
export function copyOf(grid: Grid): Grid {
  return grid.map((row) => [...row]);
}
// #endregion
