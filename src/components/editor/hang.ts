import { indentOf } from '../../lib/exercises/building/source.ts';

const OVERHANG = 2;
const TAB = 4;
const DEEPEST_INDENT = 16;

/**
 * The column at which a line goes on when it wraps: just past its indentation, which in Python is
 * part of its meaning. A line with a tab hangs by whole tab stops, or they would shift.
 */
export function hangOf(line: string): number {
  if (!line.includes('\t')) return Math.min(indentOf(line), DEEPEST_INDENT) + OVERHANG;
  const stops = /^\s*/.exec(line)?.[0].match(/ {4}| {0,3}\t/g)?.length ?? 0;
  return Math.min((stops + 1) * TAB, DEEPEST_INDENT);
}
