import { FLOOR, isWon, type Maze, type Point, samePoint, WALL } from './rules.ts';

export const isInside = ({ grid }: Maze, { x, y }: Point): boolean => grid[y]?.[x] !== undefined;

export const isEnd = (maze: Maze, at: Point): boolean =>
  samePoint(maze.start, at) || isWon(maze, at);

/** Copies only the rows that change, and leaves the start and the exits alone. */
export function withCells(maze: Maze, cells: readonly Point[], value: number): Maze {
  let { grid } = maze;
  for (const { x, y } of cells) {
    if (!isInside(maze, { x, y }) || isEnd(maze, { x, y }) || grid[y][x] === value) continue;
    grid = grid.map((row, index) =>
      index === y ? row.map((cell, i) => (i === x ? value : cell)) : row,
    );
  }
  return grid === maze.grid ? maze : { ...maze, grid };
}

export const toggled = (maze: Maze, { x, y }: Point): number =>
  maze.grid[y][x] === WALL ? FLOOR : WALL;

/** Clears any wall that is there. A moved exit replaces all the others. */
export function withEnd(maze: Maze, end: 'start' | 'exit', at: Point): Maze {
  const cleared = withCells(maze, [at], FLOOR);
  return end === 'start' ? { ...cleared, start: at } : { ...cleared, exits: [at] };
}

/** The cells that a quick drag crossed between two pointer events, both ends included. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/** Keeps the top left and adds floor. An end that is cut off, or was in the far corner, follows. */
export function resized(maze: Maze, rows: number, cols: number): Maze {
  const grid = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => maze.grid[y]?.[x] ?? FLOOR),
  );
  const corner = { x: maze.grid[0].length - 1, y: maze.grid.length - 1 };
  const within = ({ x, y }: Point): Point => ({
    x: Math.min(x, cols - 1),
    y: Math.min(y, rows - 1),
  });
  const start = within(maze.start);
  const exits = maze.exits
    .map((exit) => (samePoint(exit, corner) ? { x: cols - 1, y: rows - 1 } : within(exit)))
    .filter((exit, index, all) => all.findIndex((other) => samePoint(other, exit)) === index);
  for (const { x, y } of [start, ...exits]) grid[y][x] = FLOOR;
  return { grid, start, exits };
}

export function withoutWalls({ grid, start, exits }: Maze): Maze {
  return { grid: grid.map((row) => row.map(() => FLOOR)), start, exits };
}
