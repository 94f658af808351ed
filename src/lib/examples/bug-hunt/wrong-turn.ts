// Down, right, up, left.
const DX = [0, 1, 0, -1];
const DY = [1, 0, -1, 0];

// #region walkOut
export function walkOut(
  grid: number[][],
  path: number[][],
): void {
  let [x, y] = path[0];
  for (let i = 1; i < path.length; i++) {
    for (let way = 0; way < 4; way++) {
      const [nx, ny] = [x + DX[way], y + DY[way]];
      if (ny < 0 || ny >= grid.length) continue;
      if (nx < 0 || nx >= grid[ny].length) continue;
      if (grid[ny][nx] !== 3) continue;
      grid[ny][nx] = 1;
      grid[y][x] = 0;
      [x, y] = [nx, ny];
      break;
    }
  }
}
// #endregion
