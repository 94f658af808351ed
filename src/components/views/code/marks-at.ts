import type { Position } from '../../../lib/trace/run.ts';
import type { LineState, StepMarks } from '../../editor/step-marks.ts';
import { messages } from '../messages.ts';
import type { Moment } from '../moment.ts';
import { endRow, type Row } from './end-row.ts';

/** Deeper frames only repeat the lines that these wait at. */
const FRAMES_MARKED = 40;

/** The lines of one file that a step lights: where it stands, and where its callers wait. */
export function marksAt(
  moment: Moment,
  file: { readonly name: string; readonly rows: readonly Row[] },
  isWrong = false,
): StepMarks {
  const { snapshot } = moment;
  const lineIn = (position: Position): number => (position.file === file.name ? position.line : 0);
  const states = new Map<number, LineState>();
  const { depth, kind, position } = snapshot;
  for (let level = Math.max(0, depth - FRAMES_MARKED); level < depth - 1; level++) {
    const line = lineIn(snapshot.frame(level).position);
    if (line > 0) states.set(line, 'waiting');
  }

  const reached = kind === 'end' ? 0 : lineIn(position);
  if (reached === 0) return { states, current: null, end: null };
  const isAtEnd = kind === 'return' && position.isEnd;
  const current = isAtEnd ? endRow(file.rows, reached) : reached;
  if (current !== null) states.set(current, isWrong ? 'illegal' : 'current');
  if (!isAtEnd) return { states, current, end: null };
  const note = messages.code.end(moment.show(snapshot.result));
  return { states, current, end: { line: current ?? reached, hasOwnRow: current === null, note } };
}
