// Right, down, left, up.
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

// #region hasPath
export function hasPath(
  grid: number[][],
  x: number,
  y: number,
): boolean {
  const last = grid.length - 1;
  grid[y][x] = 3;
  if (x === last && y === last) return true;
  for (let way = 0; way < 4; way++) {
    const [nx, ny] = [x + DX[way], y + DY[way]];
    if (nx < 0 || nx > last) continue;
    if (ny < 0 || ny > last) continue;
    if (grid[ny][nx] === 0) return hasPath(grid, nx, ny);
  }
  return false;
}
// #endregion
