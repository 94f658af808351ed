const row = [0, 0, 0];
const grid = [row, row];
const copy = [...row];
grid[0][1] = 7;
console.log(grid[1][1], copy[1]);
