import type { JSX } from 'preact';
import type { Variable } from '../../../lib/trace/timeline.ts';
import { isRef } from '../../../lib/trace/values.ts';
import { messages } from '../messages.ts';
import { changedPlaces, isResult, type Moment, placeKey } from '../moment.ts';
import { FramePile, type FrameRow } from './FramePile.tsx';

interface CallStackViewProps {
  moment: Moment;
  /** The most frames alive at once so far. */
  deepest: number;
}

const MOST_VARIABLES = 16;

export function CallStackView({ moment, deepest }: CallStackViewProps): JSX.Element {
  const { snapshot, language, show } = moment;
  const { depth, kind, result } = snapshot;
  const words = messages.stack;
  const changed = changedPlaces(moment);

  function standing(index: number, line: number): Pick<FrameRow, 'state' | 'status'> {
    if (index > 0) return { state: 'waiting', status: words.waiting(line) };
    if (kind === 'throw') return { state: 'illegal', status: words.throwing };
    if (kind !== 'return') return { state: 'current', status: words.running(line) };
    if (moment.pauses) return { state: 'current', status: words.pausing };
    const text = isResult(result, language) ? show(result, 12) : '';
    return { state: 'current', status: words.returning(text) };
  }

  function row(index: number): FrameRow {
    const { call, name, position, variables } = snapshot.frame(depth - 1 - index);
    // A function declared inside this one is code, and not something that the frame remembers.
    const isData = ({ value, isParameter }: Variable): boolean =>
      isParameter || !isRef(value) || snapshot.object(value).shape !== 'function';
    const fields = variables
      .filter(isData)
      .slice(0, MOST_VARIABLES)
      .map(({ name, value, place }) => ({
        name,
        place,
        text: show(value, 28),
        isChanged: kind !== 'call' && changed.has(placeKey(place)),
      }));
    return { key: call, name, fields, ...standing(index, moment.lineOf(position)) };
  }

  return (
    <FramePile
      title={words.calls}
      note={words.size(depth, deepest)}
      size={depth}
      row={row}
      room={deepest - depth}
      moment={moment}
    />
  );
}
