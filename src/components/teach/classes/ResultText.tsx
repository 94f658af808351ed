import type { JSX } from 'preact';
import { messages as lib } from '../../../lib/classroom/class/messages.ts';
import type { Result } from '../../../lib/classroom/class/totals.ts';
import { messages } from './messages.ts';

interface Props {
  readonly result: Result;
  /** The percentage under which a score is tinted as low. */
  readonly low: number;
}

/** The number or the word says it all; the colour only helps the eye along a row. */
export function ResultText({ result, low }: Props): JSX.Element {
  const { standing, points, outOf, row } = result;
  if (standing === 'none') {
    return (
      <span class="grade-points">
        <span aria-hidden="true">–</span>
        <span class="visually-hidden">{lib.standings.none}</span>
      </span>
    );
  }
  if (standing !== 'graded') {
    const state = standing === 'missing' ? ' is-illegal' : '';
    return <span class={`grade-points class-word${state}`}>{lib.standings[standing]}</span>;
  }
  const isLow = 100 * (points ?? 0) < low * outOf;
  return (
    <span class={`grade-points ${isLow ? 'is-current' : 'is-done'}`}>
      {points}
      {row?.flags.includes('late') && <span class="class-late"> {messages.table.late}</span>}
      {row?.flags.includes('unmarked') && <span class="class-late"> {messages.table.toMark}</span>}
    </span>
  );
}
