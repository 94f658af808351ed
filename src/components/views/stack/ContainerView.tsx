import type { JSX } from 'preact';
import type { Container } from '../../../lib/puzzles/story/story.ts';
import { isRef } from '../../../lib/trace/values.ts';
import { messages } from '../messages.ts';
import { cellOf, changedPlaces, type Moment, placeKey } from '../moment.ts';
import { type Field, FramePile, type FrameRow } from './FramePile.tsx';

interface ContainerViewProps {
  moment: Moment;
  kind: Container['kind'];
  /** Null until the program has made it. */
  container: Container | null;
}

const MOST_FIELDS = 8;

/** An array that the program uses as a stack or a queue. */
export function ContainerView({ moment, kind, container }: ContainerViewProps): JSX.Element {
  const words = messages.stack;
  const { snapshot, show } = moment;
  const isStack = kind === 'stack';
  const { from = 0, to = 0, next = 0, deepest = 0 } = container ?? {};
  const changed = changedPlaces(moment);

  function row(position: number): FrameRow {
    const { array, name } = container as Container;
    const index = next === from ? from + position : to - 1 - position;
    const item = snapshot.object(array).get(index);
    const record = isRef(item) ? snapshot.object(item) : null;
    const fields: Field[] =
      record && (record.shape === 'record' || record.shape === 'map')
        ? record.entries(0, Math.min(record.size, MOST_FIELDS)).map(({ key, value }) => {
            const place = cellOf(record.id, key);
            const isLink = isRef(value) && snapshot.object(value).shape === record.shape;
            const text = isLink ? '{…}' : show(value, 80);
            return { name: String(key), text, place, isChanged: changed.has(placeKey(place)) };
          })
        : [{ name: '', text: show(item), place: cellOf(array.ref, index), isChanged: false }];
    const end = isStack ? words.top : words.front;
    return {
      key: index,
      name: `${name}[${index}]`,
      status: position === 0 ? end : '',
      state: position === 0 ? 'current' : 'waiting',
      fields,
    };
  }

  return (
    <FramePile
      title={isStack ? words.stack : words.queue}
      note={(isStack ? words.size : words.queueSize)(to - from, deepest)}
      size={to - from}
      row={row}
      room={isStack ? deepest - (to - from) : null}
      moment={moment}
    />
  );
}
