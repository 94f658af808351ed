// %% [markdown]
// # Flood fill
//
// This is the paint bucket of a drawing program. Paint one cell, then ask its four
// neighbours to do the same. A call stops at an edge, at a wall, or at paint.

// %%
const grid = [
  ['.', '.', '#', '.', '.'],
  ['.', '.', '#', '.', '.'],
  ['.', '#', '.', '.', '.'],
  ['#', '.', '.', '.', '.'],
];

function fill(row: number, col: number): void {
  if (row < 0 || row >= grid.length) return;
  if (col < 0 || col >= grid[row].length) return;
  if (grid[row][col] !== '.') return;
  grid[row][col] = 'o';
  fill(row, col + 1);
  fill(row + 1, col);
  fill(row, col - 1);
  fill(row - 1, col);
}

fill(0, 0);
for (const line of grid) console.log(line.join(''));

// %% [markdown]
// Five cells are painted, and each makes four calls: 21 calls with the first.
//
// **Try:** move the line that paints below the four calls. Why does the program never
// end now?
