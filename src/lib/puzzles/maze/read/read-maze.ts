import { decodeText } from '../../../common/decode-text.ts';
import { InputError } from '../../../common/input-error.ts';
import type { RowCol } from '../drawing-terms.ts';
import { MAX_MAZE_BYTES } from '../input.ts';
import { type Maze, WALL } from '../rules.ts';
import { readCells } from './cells.ts';
import { readDrawing } from './drawing.ts';
import { borderOf, endsOf } from './ends.ts';
import { notes, optionRefusals, refusals } from './messages.ts';
import { readMovingAi } from './moving-ai.ts';
import { LONGEST_LINE, MazeFileError, Source } from './source.ts';
import { symbolOf } from './split-cells.ts';
import { unwrapCode } from './unwrap-code.ts';

export { MAX_MAZE_BYTES, MazeFileError };

export interface ReadOptions {
  /** The start, in place of the file's. */
  readonly from?: RowCol;
  /** The one exit, in place of the file's. */
  readonly to?: RowCol;
  /** The one character or number that is a wall, in place of the guess. */
  readonly wall?: string;
}

export interface MazeReading {
  readonly maze: Maze;
  /** Each guess that was made, as a sentence for the user. */
  readonly notes: readonly string[];
  /** For a file of 0s and 1s: the `wall` that gives its other reading. */
  readonly otherWall?: string;
}

function checkWall(given: string): string {
  const wall = symbolOf(given);
  if (given !== '' && ([...wall].length === 1 || /^-?\d+$/.test(wall))) return wall;
  throw new InputError(optionRefusals.wall(given));
}

/** Reads a maze in any form, judged by its content. Throws `InputError` if it cannot. */
export function readMaze(file: string | Uint8Array, options: ReadOptions = {}): MazeReading {
  if (file.length > MAX_MAZE_BYTES) throw new MazeFileError(1, 1, refusals.tooLarge);
  const wall = options.wall === undefined ? undefined : checkWall(options.wall);
  const source = new Source(typeof file === 'string' ? file : decodeText(file));
  const lines = unwrapCode(source) ?? source.linesOf({ text: source.text, offset: 0 });
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) source.refuse(long.offset, refusals.tooLarge);

  const layout =
    readMovingAi(source, lines, wall) ??
    readDrawing(source, lines) ??
    readCells(source, lines, wall);
  const { grid, thinWalls, otherWall } = layout;
  const ends = endsOf(source, layout, options.from, options.to);
  if (!thinWalls) return { maze: { grid, ...ends }, notes: source.notes, otherWall };

  if (wall !== undefined) source.notes.push(notes.wallIgnored);
  // A gap in a drawing's outer wall is no cell, so the solvers must not step into it.
  for (const { x, y } of borderOf(grid)) grid[y][x] = WALL;
  return { maze: { grid, ...ends, thinWalls }, notes: source.notes };
}
