import { DEEPEST_LEVEL, type PlacedLine } from '../../../lib/exercises/kinds/order-lines.ts';
import type { OrderTask } from '../../../lib/exercises/task.ts';

export type LineMove = 'up' | 'down' | 'outdent' | 'indent' | 'remove';

/** Adds a line at the end, as deep as the line above it suggests. */
export function withLine(task: OrderTask, placed: PlacedLine[], line: number): PlacedLine[] {
  const last = placed.at(-1);
  const level = last ? last[1] + Number(task.lines[last[0]].endsWith(':')) : 0;
  return [...placed, [line, Math.min(level, DEEPEST_LEVEL)]];
}

export function withMove(placed: PlacedLine[], line: number, move: LineMove): PlacedLine[] {
  const at = placed.findIndex(([other]) => other === line);
  if (at < 0) return placed;
  const level = placed[at][1];
  const others = placed.toSpliced(at, 1);
  switch (move) {
    case 'up':
      return others.toSpliced(Math.max(0, at - 1), 0, placed[at]);
    case 'down':
      return others.toSpliced(at + 1, 0, placed[at]);
    case 'outdent':
      return placed.with(at, [line, Math.max(0, level - 1)]);
    case 'indent':
      return placed.with(at, [line, Math.min(DEEPEST_LEVEL, level + 1)]);
    case 'remove':
      return others;
  }
}
