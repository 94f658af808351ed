import type { JSX } from 'preact';
import { messages } from '../messages.ts';
import { type ArrayProps, Cell, pointersAt } from './Cell.tsx';
import { lastTouched, readOutside } from './touches.ts';
import { useWindow } from './use-window.tsx';

const MOST_CELLS = 32;

/** An array of one dimension: indices above, cells, and pointers below. */
export function ArrayRow({ moment, array, touches, recent }: ArrayProps): JSX.Element {
  const { object, names, pointers } = array;
  const { id, size } = object;
  const focus =
    size > MOST_CELLS ? (lastTouched(touches, id) ?? pointers[0]?.index ?? recent(id) ?? 0) : 0;
  const { indices, chooser } = useWindow(size, MOST_CELLS, focus, messages.array.cellsWord);
  // A place past each end, for a pointer or a read that has gone too far.
  const places = [...(indices[0] > 0 ? [] : [-1]), ...indices];
  if (places.at(-1) === size - 1) places.push(size);

  return (
    <>
      <ol class="array-row" style={{ '--columns': places.length }}>
        {places.map((index) => {
          const isOutside = index < 0 || index >= size;
          const pointer = pointersAt(pointers, 0, index);
          const label = isOutside ? (readOutside(touches, id, index) ?? (pointer && index)) : index;
          return (
            <li key={index} aria-hidden={label === null || undefined}>
              <span class="array-index">{label}</span>{' '}
              <Cell
                moment={moment}
                touches={touches}
                object={object}
                name={names[0] ?? ''}
                index={index}
              />
              {pointer}
            </li>
          );
        })}
        {size === 0 && <li class="array-none">{messages.array.noCells}</li>}
      </ol>
      {chooser}
    </>
  );
}
