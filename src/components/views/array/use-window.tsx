import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messages } from '../messages.ts';

interface CellWindow {
  readonly indices: number[];
  /** Lets the reader look elsewhere; null where everything is shown. */
  readonly chooser: JSX.Element | null;
}

/** At most `most` of `size` indices, around `focus`. It moves by halves, so it seldom moves. */
export function useWindow(size: number, most: number, focus: number, what: string): CellWindow {
  const [chosen, setChosen] = useState<number | null>(null);
  const half = most / 2;
  const following = Math.round(focus / half - 1) * half;
  const from = Math.max(0, Math.min(chosen ?? following, size - most));
  const to = Math.min(size, from + most);
  const chooser =
    size > most ? (
      <label class="array-window">
        {messages.array.showFrom(what)}
        <input
          type="number"
          min={0}
          max={size - 1}
          placeholder={String(from)}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            setChosen(Number.isFinite(valueAsNumber) ? Math.floor(valueAsNumber) : null)
          }
        />
        {messages.array.window(from, to, size)}
      </label>
    ) : null;
  return { indices: Array.from({ length: to - from }, (_, at) => from + at), chooser };
}
