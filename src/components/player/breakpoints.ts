import type { Position, SourceFile } from '../../lib/trace/run.ts';
import type { Recording } from '../../lib/trace/timeline.ts';
import { linesOf } from '../views/code/code-file.ts';
import type { followLines } from './follow-lines.ts';

/** A line of a file as it read when the breakpoint was set, so that it can be found after edits. */
export interface Breakpoint {
  readonly file: SourceFile;
  readonly line: number;
}

/** Where a breakpoint is in today's files; null while its line is not among them, or cannot yet be followed there. */
export function positionOf(
  { file, line }: Breakpoint,
  files: readonly SourceFile[],
  follow?: typeof followLines,
): Position | null {
  const named = files.find(({ name }) => name === file.name);
  // A notebook's cell changes its name when one is added above it.
  const now = [named, ...files].find((other) => other?.text === file.text) ?? named;
  if (!now) return null;
  if (now.text === file.text) return { file: now.name, line };
  const index = follow?.(linesOf(file.text), linesOf(now.text))[line - 1] ?? -1;
  return index < 0 ? null : { file: now.name, line: index + 1 };
}

/** The nearest step, either way, that is about to run a line with a breakpoint; none past `last`. */
export function findBreakpoint(
  recording: Recording,
  step: number,
  direction: 1 | -1,
  has: (position: Position) => boolean,
  last = recording.length - 1,
): number | null {
  for (let at = step + direction; at >= 0 && at <= last; at += direction) {
    const kind = recording.kindAt(at);
    if ((kind === 'statement' || kind === 'call') && has(recording.positionAt(at))) return at;
  }
  return null;
}
