import { InputError } from '../../common/input-error.ts';
import { checkWhole } from '../check-whole.ts';
import { FLOOR, gridOfMaze, type Maze, type Point, WALL } from './rules.ts';
import type { Cell, Grid } from './solvers/grid.ts';

export const MAZE_SIDE = { min: 1, max: 1024 };
export const MAZE_EXITS = { min: 1, max: 1024 };
/** Enough for the largest wall drawing in UTF-16. */
export const MAX_MAZE_BYTES = 20_000_000;

export interface MazeInput {
  readonly maze: Maze;
  /** The order in which directions are tried; `rdlu` if left out. */
  readonly order?: string;
  /** For `maze/by-hand`: the keys pressed, from `wasd`. */
  readonly keys?: string;
}

function checkEnd(maze: Maze, end: Point, what: string): void {
  const y = checkWhole(end?.y, `${what}'s row`, { min: 0, max: maze.grid.length - 1 });
  const x = checkWhole(end.x, `${what}'s column`, { min: 0, max: maze.grid[0].length - 1 });
  if (maze.grid[y][x] === WALL) {
    throw new InputError(`${what} is in a wall, at row ${y}, column ${x}. It must be on floor.`);
  }
}

/** Refuses anything but a well-formed maze within the limits. */
export function checkMaze(maze: Maze): Maze {
  if (!Array.isArray(maze?.grid) || !Array.isArray(maze.exits)) {
    throw new InputError('A maze must have a grid, a start and a list of exits.');
  }
  const max = maze.thinWalls ? 2 * MAZE_SIDE.max + 1 : MAZE_SIDE.max;
  checkWhole(maze.grid.length, 'The number of rows', { min: 1, max });
  const width = checkWhole(maze.grid[0]?.length, 'The number of columns', { min: 1, max });
  const isCell = (cell: number): boolean => cell === FLOOR || cell === WALL;
  const bad = maze.grid.findIndex(
    (row) => !Array.isArray(row) || row.length !== width || !row.every(isCell),
  );
  if (bad >= 0) {
    throw new InputError(`Row ${bad} must have ${width} cells, each 0 (floor) or 2 (wall).`);
  }
  checkWhole(maze.exits.length, 'The number of exits', MAZE_EXITS);
  checkEnd(maze, maze.start, 'The start');
  for (const exit of maze.exits) checkEnd(maze, exit, 'The exit');
  return maze;
}

export function checkOrder(order: string): string {
  if (typeof order === 'string' && [...order].sort().join('') === 'dlru') return order;
  throw new InputError('The order must hold each of r, d, l and u once, such as "rdlu".');
}

/** What every search takes. Its grid is a copy, for the search to mark. */
export function searchArgs({ maze, order = 'rdlu' }: MazeInput): [Grid, Cell, Cell[], string] {
  const cellOf = ({ x, y }: Point): Cell => [x, y];
  checkMaze(maze);
  return [gridOfMaze(maze), cellOf(maze.start), maze.exits.map(cellOf), checkOrder(order)];
}

export function keysOf({ keys = '' }: MazeInput): string {
  if (typeof keys === 'string' && /^[wasd]*$/i.test(keys)) return keys.toLowerCase();
  throw new InputError('The keys must each be W, A, S or D.');
}
