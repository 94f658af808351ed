import { type Direction, directionsAlong, gridOfMaze, type Maze, type Point } from './rules.ts';
import { findPath } from './solvers/breadth-first.ts';
import type { Cell } from './solvers/grid.ts';

/** The fewest moves to an exit. Null if there is no way out. */
export function shortestWay(maze: Maze, from: Point = maze.start): Direction[] | null {
  const exits = maze.exits.map(({ x, y }): Cell => [x, y]);
  const path = findPath(gridOfMaze(maze, from), [from.x, from.y], exits, 'rdlu');
  return path && directionsAlong(path.map(([x, y]) => ({ x, y })));
}
