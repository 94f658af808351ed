import { isWon, type Maze, type Point, WALL } from './rules.ts';
import type { Tile } from './tiles.ts';

export type { Tile };

/** A view of a grid at one moment. Making one copies nothing. */
export interface MazeBoard {
  readonly puzzle: 'maze';
  readonly width: number;
  readonly height: number;
  readonly start: Point | null;
  readonly exits: readonly Point[];
  /** It may be on a wall's tile, or off the grid. */
  readonly walker: Point | null;
  readonly status: 'playing' | 'dead-end' | 'illegal' | 'solved' | 'stuck' | 'no-path';
  /** Cells visited so far. */
  readonly visited: number;
  /** Moves from the start to the walker. */
  readonly moves: number;
  tile(x: number, y: number): Tile;
  /** The cells from the start to the walker. */
  trail(): Point[];
  /**
   * Cells, as `y * width + x`, whose tiles may differ from those of an earlier or later board of
   * the same run. Null for any other board: draw everything.
   */
  changedSince(other: MazeBoard): ArrayLike<number> | null;
}

/** The board of a maze at rest, or of a game that has followed `trail` from the start. */
export function mazeBoard(maze: Maze, trail: readonly Point[] = [maze.start]): MazeBoard {
  const width = maze.grid[0].length;
  const walker = trail.at(-1) ?? null;
  const trodden = new Set(trail.map(({ x, y }) => y * width + x));
  return {
    puzzle: 'maze',
    width,
    height: maze.grid.length,
    start: maze.start,
    exits: maze.exits,
    walker,
    status: walker && isWon(maze, walker) ? 'solved' : 'playing',
    visited: trodden.size,
    moves: Math.max(0, trail.length - 1),
    tile(x, y) {
      if (maze.grid[y][x] === WALL) return 'wall';
      return trodden.has(y * width + x) ? 'path' : 'floor';
    },
    trail: () => [...trail],
    changedSince: () => null,
  };
}
