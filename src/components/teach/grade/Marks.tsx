import type { JSX } from 'preact';
import { messages as grading } from '../../../lib/classroom/grading/messages.ts';
import type { Cell } from '../../../lib/classroom/grading/score.ts';
import type { Flag, Row } from '../../../lib/classroom/grading/table.ts';
import { messages } from './messages.ts';

const FLAG_STATES: Record<Flag, string> = {
  unmatched: 'is-current',
  missing: 'is-illegal',
  refused: 'is-current',
  late: 'is-current',
  doubled: 'is-waiting',
  excused: 'is-dead',
  extended: 'is-waiting',
  unmarked: 'is-waiting',
};

export function Flags({ row }: { readonly row: Row }): JSX.Element {
  return (
    <span class="grade-flags">
      {row.flags.map((flag) => (
        <span key={flag} class={`badge ${FLAG_STATES[flag]}`}>
          {grading.flags[flag](row)}
        </span>
      ))}
    </span>
  );
}

/** The number says it all; the colour only helps the eye down a column. */
export function Points({ cell }: { readonly cell: Cell }): JSX.Element {
  const { points, outOf, mark, override, isVoid, byHand } = cell;
  const isSetByHand = typeof override?.points === 'number';
  if (!mark && !isSetByHand) {
    return (
      <span class="grade-points">
        <span aria-hidden="true">–</span>
        <span class="visually-hidden">{messages.table.noAnswer}</span>
      </span>
    );
  }
  if (byHand === 'waiting' || byHand === 'changed') {
    return (
      <span class={`grade-points grade-to-mark ${isVoid ? 'is-dead' : 'is-waiting'}`}>
        {byHand === 'waiting' ? messages.table.toMark : `${points}* ${messages.table.changed}`}
      </span>
    );
  }
  const share = outOf > 0 ? points / outOf : (mark?.score ?? 1);
  const state = share >= 1 ? 'is-done' : share > 0 ? 'is-current' : 'is-illegal';
  return (
    <span class={`grade-points ${isVoid ? 'is-dead' : state}`}>
      {points}
      {isSetByHand && '*'}
    </span>
  );
}
