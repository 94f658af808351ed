import type { Position } from '../../../lib/trace/run.ts';
import type { Span } from '../../../lib/trace/terms.ts';
import type { LineState, StepMarks } from '../../editor/step-marks.ts';
import type { Lines } from '../line/read-lines.ts';
import { messages } from '../messages.ts';
import type { Moment } from '../moment.ts';
import { endRow, type Row } from './end-row.ts';

/** Deeper frames only repeat the lines that these wait at. */
const FRAMES_MARKED = 40;
const MOST_LINES_MARKED = 8;

function markCall(
  calls: Map<number, string>,
  rows: readonly Row[],
  span: Span,
  digit: string,
): void {
  const isLong = span.endLine - span.line >= MOST_LINES_MARKED;
  for (let line = span.line; line <= span.endLine; line++) {
    const isWhole = span.line === span.endLine;
    const source = isWhole ? '' : (rows.find((row) => row.line === line)?.source ?? '');
    const from = line === span.line ? span.column : source.search(/\S|$/);
    const to = Math.max(from, line === span.endLine ? span.endColumn : source.length);
    const digits = (calls.get(line) ?? '').padEnd(to, '0');
    calls.set(line, digits.slice(0, from).padEnd(to, digit) + digits.slice(to));
    // The rest is the body of a function, or most likely so, and is left alone.
    if (isLong || /[)>] *{\s*$/.test(source)) break;
  }
}

/** The lines of one file that a step lights: where it stands, and what its callers wait for. */
export function marksAt(
  moment: Moment,
  file: { readonly name: string; readonly rows: readonly Row[] },
  isWrong = false,
  lines?: Lines,
): StepMarks {
  const { snapshot } = moment;
  const lineIn = (position: Position): number => (position.file === file.name ? position.line : 0);
  const states = new Map<number, LineState>();
  const { depth, kind, position } = snapshot;
  const calls = new Map<number, string>();
  for (let level = Math.max(-1, depth - FRAMES_MARKED); level < depth - 1; level++) {
    const waiting = lines?.waitingFor(snapshot.frame(level + 1).call);
    // The top level is no frame, so only its call is marked.
    const line = level < 0 ? 0 : lineIn(snapshot.frame(level).position);
    if (line > 0) states.set(line, 'waiting');
    const span = waiting?.file === file.name && waiting.awaited;
    if (span) markCall(calls, file.rows, span, level === depth - 2 ? '2' : '1');
  }

  const reached = kind === 'end' ? 0 : lineIn(position);
  if (reached === 0) return { states, calls, current: null, end: null };
  const isAtEnd = kind === 'return' && position.isEnd;
  const current = isAtEnd ? endRow(file.rows, reached) : reached;
  if (current !== null) states.set(current, isWrong ? 'illegal' : 'current');
  if (!isAtEnd) return { states, calls, current, end: null };
  const note = messages.code.end(moment.show(snapshot.result));
  return {
    states,
    calls,
    current,
    end: { line: current ?? reached, hasOwnRow: current === null, note },
  };
}
