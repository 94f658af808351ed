import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messages } from './messages.ts';

export interface CellWindow {
  readonly from: number;
  readonly to: number;
  /** Lets the reader look elsewhere; null where everything is shown. */
  readonly chooser: JSX.Element | null;
}

/** A window's indices, and a place past each end for a pointer or a read that has gone so far. */
export function placesIn({ from, to }: CellWindow): number[] {
  return Array.from({ length: to - from + 2 }, (_, at) => from - 1 + at);
}

/**
 * At most `most` of `size` indices, around `focus`. It moves by halves, so it seldom moves.
 * `whole` also counts the cells at the end that a run never uses.
 */
export function useWindow(
  size: number,
  most: number,
  focus: number,
  what: string,
  whole = size,
): CellWindow {
  const [chosen, setChosen] = useState<number | null>(null);
  const half = Math.max(1, most >> 1);
  const following = Math.floor((focus - ((most - half + 1) >> 1)) / half) * half;
  const from = Math.max(0, Math.min(chosen ?? (following || 0), size - most));
  const to = Math.min(size, from + most);
  const chooser =
    size > most ? (
      <label class="array-window">
        {messages.windowStart(whole, what)}
        <input
          type="number"
          aria-label={messages.showFrom(what)}
          min={0}
          max={size - 1}
          placeholder={String(from)}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            setChosen(Number.isFinite(valueAsNumber) ? Math.floor(valueAsNumber) : null)
          }
        />
      </label>
    ) : null;
  return { from, to, chooser };
}
