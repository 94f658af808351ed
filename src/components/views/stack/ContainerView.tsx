import type { JSX } from 'preact';
import type { Container } from '../../../lib/puzzles/story/story.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';
import { messages } from '../messages.ts';
import { cellOf, changedPlaces, type Moment, placeKey } from '../moment.ts';
import { FramePile, type PileProps } from './FramePile.tsx';
import type { Field, FrameRow, Inside, Pile } from './frame-row.ts';

interface ContainerViewProps extends PileProps, Inside {
  moment: Moment;
  kind: Container['kind'];
  /** Null until the program has made it. */
  container: Container | null;
}

const MOST_FIELDS = 8;

export function containerPile(
  moment: Moment,
  container: Container | null,
  { sketchOf }: Inside,
): Pile {
  const words = messages.stack;
  const { snapshot, show } = moment;
  const { from = 0, to = 0, next = 0 } = container ?? {};
  const changed = changedPlaces(moment);

  function row(position: number): FrameRow {
    const { array, name, kind } = container as Container;
    const index = next === from ? from + position : to - 1 - position;
    const item = snapshot.object(array).get(index);
    const record = isRef(item) ? snapshot.object(item) : null;
    const drawn = (value: Value, write: () => string): Pick<Field, 'text' | 'sketch'> => {
      const sketch = sketchOf?.(value, { item: index });
      return { text: sketch?.text ?? write(), sketch };
    };
    const fields: Field[] =
      record && (record.shape === 'record' || record.shape === 'map')
        ? record.entries(0, Math.min(record.size, MOST_FIELDS)).map(({ key, value }) => {
            const place = cellOf(record.id, key);
            const isLink = isRef(value) && snapshot.object(value).shape === record.shape;
            const shown = drawn(value, () => (isLink ? '{…}' : show(value, 80)));
            return { name: String(key), ...shown, place, isChanged: changed.has(placeKey(place)) };
          })
        : [
            {
              name: '',
              ...drawn(item, () => show(item)),
              place: cellOf(array.ref, index),
              isChanged: false,
            },
          ];
    const end = kind === 'stack' ? words.top : words.front;
    return {
      key: index,
      name: `${name}[${index}]`,
      status: position === 0 ? end : '',
      state: position === 0 ? 'current' : 'waiting',
      fields,
    };
  }

  return { size: to - from, row };
}

/** An array that the program uses as a stack or a queue. */
export function ContainerView(props: ContainerViewProps): JSX.Element {
  const { moment, kind, container } = props;
  const words = messages.stack;
  const isStack = kind === 'stack';
  const pile = containerPile(moment, container, props);
  return (
    <FramePile
      {...props}
      title={isStack ? words.stack : words.queue}
      contents={words.items}
      note={(isStack ? words.stackSize : words.queueSize)(pile.size, container?.deepest ?? 0)}
      pile={pile}
      hangs={!isStack}
    />
  );
}
