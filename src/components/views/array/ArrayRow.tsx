import type { JSX } from 'preact';
import type { Range } from '../../../lib/arrays/find-queues.ts';
import { drawCell, pointersAt } from './Cell.tsx';
import type { Cells, Pointer } from './cells.ts';
import { messages } from './messages.ts';
import { type CellWindow, placesIn } from './use-window.tsx';
import './array.css';

interface ArrayRowProps {
  cells: Cells;
  shown: CellWindow;
  pointers: readonly Pointer[];
  /** The part that is in play. */
  range?: Range | null;
}

/** A line of cells, with indices above and pointers below. */
export function ArrayRow({ cells, shown, pointers, range }: ArrayRowProps): JSX.Element {
  const places = placesIn(shown);
  return (
    <ol class="array-row" style={{ '--columns': places.length }}>
      {places.map((index) => {
        const isEnd = index < shown.from || index >= shown.to;
        const isCut = isEnd && index >= 0 && index < cells.size;
        const pointer = pointersAt(pointers, 0, index);
        const label = isCut ? null : (cells.label(index) ?? (isEnd && pointer ? index : null));
        const isInRange =
          range && ((index >= range[0] && index <= range[1]) || index <= (range[2] ?? -1));
        const part = range ? (isInRange ? 'is-in-range' : 'is-out-of-range') : undefined;
        return (
          <li
            key={index}
            class={isEnd ? 'array-end' : part}
            aria-hidden={(isEnd && label === null && !pointer) || undefined}
          >
            {/* Preact writes the number 0 again at every drawing, but not the text. */}
            <span class="array-index">{label === null ? null : String(label)}</span>{' '}
            {isCut ? <span class="array-cut">…</span> : drawCell(cells.cell(index))}
            {pointer}
          </li>
        );
      })}
      {cells.size === 0 && <li class="array-none">{messages.noCells}</li>}
    </ol>
  );
}
