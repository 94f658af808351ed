// %% [markdown]
// # A hand on the wall
//
// Keep your right hand on the wall and walk. It takes no stack and no marks: the
// walker remembers only which way it faces. At each cell it prefers right, then ahead,
// then left, then back.
//
// The maze board is attached to `grid`, where 0 is floor, 1 the walker and 2 a wall.

// %% board="maze" variable="grid"
import {
  afterMove,
  DIRECTIONS,
  isWon,
  legalMoves,
  mazeOfGrid,
} from 'stackbook/maze';

const grid = [
  [1, 0, 0, 0, 0],
  [0, 2, 2, 0, 2],
  [0, 0, 2, 0, 0],
  [2, 2, 2, 2, 0],
];
const maze = mazeOfGrid(grid);
let at = maze.start;
let facing = 0;
let route = '';

while (!isWon(maze, at)) {
  const open = legalMoves(maze, at);
  facing = (facing + 1) % 4;
  while (!open.includes(DIRECTIONS[facing])) {
    facing = (facing + 3) % 4;
  }
  grid[at.y][at.x] = 0;
  at = afterMove(at, DIRECTIONS[facing]);
  grid[at.y][at.x] = 1;
  route += DIRECTIONS[facing];
}

console.log(route);

// %% [markdown]
// The walker goes to the end of the blind alley and comes out again, without ever
// knowing that it was one.
//
// **Try:** wall off the exit. How could the walker tell that it should give up?
