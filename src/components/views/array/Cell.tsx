import type { JSX } from 'preact';
import type { HeapObject } from '../../../lib/trace/values.ts';
import { messages } from '../messages.ts';
import { cellOf, type Moment } from '../moment.ts';
import { Slot } from '../Slot.tsx';
import type { NamedArray, Pointer } from './find-arrays.ts';
import { readOutside, TOUCH_STATES, type Touches } from './touches.ts';

export interface ArrayProps {
  moment: Moment;
  array: NamedArray;
  touches: Touches;
  /** Where the action is in a long array, when this step touched none of it. */
  recent(object: number): number | undefined;
}

interface CellProps extends Pick<ArrayProps, 'moment' | 'touches'> {
  object: HeapObject;
  name: string;
  /** Beyond either end, a cell is drawn only if something there was read. */
  index: number;
}

export function Cell({ moment, touches, object, name, index }: CellProps): JSX.Element {
  const isOutside = index < 0 || index >= object.size;
  if (isOutside && readOutside(touches, object.id, index) === undefined) {
    return <span class="array-cell is-absent" />;
  }
  const touch = isOutside ? 'outside' : touches.get(object.id)?.get(index);
  const value = isOutside ? null : object.get(index);
  const shade = typeof value === 'number' && value >= 0 && value < 4 ? value : undefined;
  return (
    <span
      class={touch ? `array-cell is-touched is-${TOUCH_STATES[touch]}` : 'array-cell'}
      data-shade={shade}
    >
      {isOutside ? (
        '?'
      ) : (
        <Slot place={cellOf(object.id, index)} name={`${name}[${index}]`}>
          {moment.show(value, 14)}
        </Slot>
      )}
      {touch && <span class="visually-hidden"> {messages.array[touch]}</span>}
    </span>
  );
}

/** The names of the index variables that point at an index. */
export function pointersAt(
  pointers: readonly Pointer[],
  axis: 0 | 1,
  index: number,
): JSX.Element | null {
  const here = pointers.filter((pointer) => pointer.axis === axis && pointer.index === index);
  if (here.length === 0) return null;
  return <b class="array-pointer"> {here.map(({ name }) => name).join(' ')}</b>;
}
