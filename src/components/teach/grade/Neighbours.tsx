import type { JSX } from 'preact';
import type { Row } from '../../../lib/classroom/grading/table.ts';
import { studentMessages as words } from './student-messages.ts';

interface NeighboursProps {
  readonly rows: readonly Row[];
  readonly row: Row;
  onGo(other: Row): void;
}

/** Buttons to the students before and after this one. */
export function Neighbours({ rows, row, onGo }: NeighboursProps): JSX.Element {
  return (
    <>
      {(['previous', 'next'] as const).map((way) => {
        const other = rows[rows.indexOf(row) + (way === 'next' ? 1 : -1)];
        return (
          <button
            key={way}
            type="button"
            class="button"
            aria-label={words.otherStudent(words[way])}
            aria-disabled={!other}
            onClick={() => other && onGo(other)}
          >
            {words[way]}
          </button>
        );
      })}
    </>
  );
}
