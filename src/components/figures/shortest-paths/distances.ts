import { type Maze, type Point, WALL } from '../../../lib/puzzles/maze/rules.ts';
import { solveMaze } from '../../../lib/puzzles/maze/solve.ts';

/** The fewest moves from the start to a cell; null where there is no way to it. */
export function movesTo(maze: Maze, cell: Point): number | null {
  if (maze.grid[cell.y][cell.x] === WALL) return null;
  return solveMaze({ ...maze, exits: [cell] }, { solver: 'bfs' }).path?.length ?? null;
}

export function eachCell<T>(maze: Maze, of: (cell: Point) => T): T[][] {
  return maze.grid.map((row, y) => row.map((_, x) => of({ x, y })));
}
