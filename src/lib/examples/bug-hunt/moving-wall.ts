export function play(grid: number[][], keys: string): void {
  let [x, y] = [0, 0];
  for (const key of keys.toLowerCase()) {
    let [nx, ny] = [x, y];
    if (key === 'w') ny--;
    if (key === 'a') nx--;
    if (key === 's') ny++;
    if (key === 'd') nx++;
    if (ny < 0 || ny >= grid.length) continue;
    if (nx < 0 || nx >= grid[ny].length) continue;
    const held = grid[ny][nx];
    grid[ny][nx] = grid[y][x];
    grid[y][x] = held;
    [x, y] = [nx, ny];
  }
}
