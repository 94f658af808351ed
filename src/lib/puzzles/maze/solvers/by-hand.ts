import {
  type Cell,
  FLOOR,
  type Grid,
  isExit,
  PLAYER,
  WALL,
} from './grid.ts';

// #region keys
const KEYS: Record<string, Cell> = {
  w: [0, -1],
  a: [-1, 0],
  s: [0, 1],
  d: [1, 0],
};
// #endregion

// #region canEnter
function canEnter(
  grid: Grid,
  x: number,
  y: number,
): boolean {
  if (y < 0 || y >= grid.length) return false;
  if (x < 0 || x >= grid[y].length) return false;
  if (grid[y][x] === WALL) return false;
  return true;
}
// #endregion

// #region move
/** Returns where the player is afterwards. */
export function move(
  grid: Grid,
  player: Cell,
  key: string,
): Cell {
  const [dx, dy] = KEYS[key];
  const x = player[0] + dx;
  const y = player[1] + dy;
  if (!canEnter(grid, x, y)) return player;
  grid[y][x] = PLAYER;
  grid[player[1]][player[0]] = FLOOR;
  return [x, y];
}
// #endregion

// #region play
/** Whether the keys lead to an exit. */
export function play(
  grid: Grid,
  start: Cell,
  exits: Cell[],
  keys: string,
): boolean {
  let player = start;
  for (const key of keys) {
    player = move(grid, player, key);
  }
  return isExit(exits, player[0], player[1]);
}
// #endregion
