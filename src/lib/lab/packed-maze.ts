import * as v from 'valibot';
import { InputError } from '../common/input-error.ts';
import { perfectMaze, scatteredMaze } from '../puzzles/maze/generate.ts';
import { checkMaze, MAZE_SIDE } from '../puzzles/maze/input.ts';
import { FLOOR, type Maze, WALL } from '../puzzles/maze/rules.ts';
import { count, whole } from './schemas.ts';

export const LONGEST_SEED = 40;
export const WALL_PERCENT = { min: 0, max: 100 };

export const point = v.object({ x: count, y: count });

const recipe = v.object({
  kind: v.picklist(['perfect', 'scattered']),
  rows: whole(MAZE_SIDE),
  cols: whole(MAZE_SIDE),
  seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)),
  percent: whole(WALL_PERCENT),
});

// A wall drawing's grid has a place for each wall too.
const gridSide = whole({ min: 1, max: 2 * MAZE_SIDE.max + 1 });

const drawn = v.object({
  kind: v.literal('drawn'),
  rows: gridSide,
  cols: gridSide,
  /** A hexadecimal digit for each four cells, row by row, with a bit set for a wall. */
  walls: v.pipe(v.string(), v.regex(/^[0-9a-f]*$/, 'Expected hexadecimal digits')),
  start: point,
  exits: v.array(point),
  thinWalls: v.optional(v.boolean()),
});

/** A maze in a link. A generated one travels as its recipe, which is short at any size. */
export const packedMaze = v.variant('kind', [recipe, drawn]);

export type MazeRecipe = v.InferOutput<typeof recipe>;
export type PackedMaze = v.InferOutput<typeof packedMaze>;

export function packMaze({ grid, start, exits, thinWalls }: Maze): PackedMaze {
  const cols = grid[0].length;
  const digits = new Uint8Array(Math.ceil((grid.length * cols) / 4));
  grid.forEach((row, y) => {
    row.forEach((cell, x) => {
      const index = y * cols + x;
      if (cell === WALL) digits[index >> 2] |= 1 << (index & 3);
    });
  });
  const walls = Array.from(digits, (digit) => digit.toString(16)).join('');
  return { kind: 'drawn', rows: grid.length, cols, walls, start, exits: [...exits], thinWalls };
}

/** Throws `InputError` for a maze whose parts do not fit together. */
export function unpackMaze(packed: PackedMaze): Maze {
  if (packed.kind !== 'drawn') {
    return packed.kind === 'perfect'
      ? perfectMaze(packed)
      : scatteredMaze(packed, packed.percent / 100);
  }
  const { rows, cols, walls, start, exits, thinWalls } = packed;
  if (walls.length !== Math.ceil((rows * cols) / 4)) {
    throw new InputError(`This link’s walls do not fit its maze of ${rows} by ${cols}.`);
  }
  const cellAt = (index: number): number =>
    (Number.parseInt(walls[index >> 2], 16) >> (index & 3)) & 1 ? WALL : FLOOR;
  const grid = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => cellAt(y * cols + x)),
  );
  return checkMaze({ grid, start, exits, ...(thinWalls && { thinWalls }) });
}
