import type { Snapshot } from '../../trace/timeline.ts';
import type { MazeBoard } from './board.ts';
import type { GridMirror } from './grid-mirror.ts';
import { messages } from './messages.ts';
import { samePoint } from './rules.ts';

/** For a call of the search that returns without moving the walker. */
export function returnSentence({ kind, result }: Snapshot, { status }: MazeBoard): string | null {
  if (kind !== 'return') return null;
  if (status === 'solved' && result) return messages.handedBack;
  return status === 'dead-end' ? messages.gaveUp : null;
}

/** For a step that looks at a cell other than the walker's own. */
export function readSentence(
  snapshot: Snapshot,
  { walker }: MazeBoard,
  grid: GridMirror,
): string | null {
  const read = snapshot.reads.filter(({ object }) => grid.everyRow.has(object)).at(-1);
  if (!read) return null;
  const cell = { x: read.index, y: grid.everyRow.get(read.object) ?? 0 };
  if (walker && samePoint(walker, cell)) return null;
  if (!read.inBounds) return messages.looked.outside(cell);
  const content = grid.contentOf(snapshot.object({ ref: read.object }).get(read.index));
  const isPlain = content === 'floor' || content === 'wall' || content === 'visited';
  return isPlain ? messages.looked[content](cell) : null;
}
