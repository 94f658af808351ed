import { FLOOR, OFFSETS, PLAYER, VISITED, WALL } from './solvers/grid.ts';

export { FLOOR, PLAYER, VISITED, WALL };

/** x is the column and y the row, both from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Plain data. The start and the exits are floor in `grid`. */
export interface Maze {
  /** `grid[y][x]` is `FLOOR` or `WALL`. */
  readonly grid: readonly (readonly number[])[];
  readonly start: Point;
  readonly exits: readonly Point[];
  /** Expanded from a wall drawing, whose cells are at odd x and y with the walls between them. */
  readonly thinWalls?: boolean;
}

export type Direction = 'r' | 'd' | 'l' | 'u';
export const DIRECTIONS: readonly Direction[] = ['r', 'd', 'l', 'u'];

export type MazeRule = 'edge' | 'wall';

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function afterMove({ x, y }: Point, direction: Direction): Point {
  const [dx, dy] = OFFSETS[direction];
  return { x: x + dx, y: y + dy };
}

/** Null unless the two are neighbours. */
export function directionBetween(from: Point, to: Point): Direction | null {
  return DIRECTIONS.find((direction) => samePoint(afterMove(from, direction), to)) ?? null;
}

export function directionsAlong(trail: readonly Point[]): Direction[] {
  return trail.slice(1).flatMap((point, i) => directionBetween(trail[i], point) ?? []);
}

/** The rule that a move would break; null if it is legal. */
export function brokenRule(maze: Maze, from: Point, direction: Direction): MazeRule | null {
  const { x, y } = afterMove(from, direction);
  const cell = maze.grid[y]?.[x];
  if (cell === undefined) return 'edge';
  return cell === WALL ? 'wall' : null;
}

export function legalMoves(maze: Maze, from: Point): Direction[] {
  return DIRECTIONS.filter((direction) => brokenRule(maze, from, direction) === null);
}

export function isWon(maze: Maze, at: Point): boolean {
  return maze.exits.some((exit) => samePoint(exit, at));
}

/** From the book's encoding: the start is the 1, else top left, and the exit is bottom right. */
export function mazeOfGrid(grid: Maze['grid']): Maze {
  const y = grid.findIndex((row) => row.includes(PLAYER));
  return {
    grid: grid.map((row) => row.map((cell) => (cell === WALL ? WALL : FLOOR))),
    start: y < 0 ? { x: 0, y: 0 } : { x: grid[y].indexOf(PLAYER), y },
    exits: [{ x: (grid[0]?.length ?? 0) - 1, y: grid.length - 1 }],
  };
}

/** A fresh grid in the book's encoding, with the player on it. */
export function gridOfMaze(maze: Maze, player: Point = maze.start): number[][] {
  const grid = maze.grid.map((row) => row.slice());
  grid[player.y][player.x] = PLAYER;
  return grid;
}
