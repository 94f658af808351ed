import type { MazeBoard } from '../../../lib/puzzles/maze/board.ts';
import { messages } from './messages.ts';

/** A larger maze is told as a window of this many rows and columns round the walker. */
const WINDOW = 15;

export function windowOn(centre: number, size: number, span = WINDOW): [from: number, to: number] {
  const from = Math.max(0, Math.min(centre - (span >> 1), size - span));
  return [from, Math.min(size, from + span)];
}

export function describeMaze(board: MazeBoard): string[] {
  const { walker, start, exits } = board;
  const lines: string[] = [];
  if (walker) lines.push(messages.walker(walker));
  if (start) lines.push(messages.start(start));
  if (exits.length > 0) lines.push(messages.exits(exits));

  const [left, right] = windowOn(Math.trunc((walker ?? start)?.x || 0), board.width);
  const [top, bottom] = windowOn(Math.trunc((walker ?? start)?.y || 0), board.height);
  for (let y = top; y < bottom; y++) {
    const runs: string[] = [];
    for (let x = left, from = left; x < right; x++) {
      if (x + 1 < right && board.tile(x + 1, y) === board.tile(x, y)) continue;
      runs.push(messages.run(x + 1 - from, board.tile(x, y)));
      from = x + 1;
    }
    lines.push(messages.row(y, left, runs));
  }
  return lines;
}
