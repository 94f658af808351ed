import { useState } from 'preact/hooks';
import { readCellPoints } from '../../../lib/notebook/cell-header.ts';
import { MOST_POINTS } from '../../../lib/notebook/notebook.ts';
import { messages } from './messages.ts';

interface Props {
  readonly points: number | undefined;
  /** What it is worth while the field is empty. */
  readonly usual: number | undefined;
  readonly onChange: (points: number | undefined) => void;
}

const pointsIn = (typed: string): number | undefined | null =>
  typed.trim() === '' ? undefined : readCellPoints(typed);

export function PointsField({ points, usual, onChange }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const isBad = typed !== null && pointsIn(typed) === null;

  function type(text: string): void {
    setTyped(text);
    const value = pointsIn(text);
    if (value !== null) onChange(value);
  }

  return (
    <>
      <label>
        {messages.role.points}
        <input
          type="text"
          inputMode="decimal"
          class="role-points"
          value={typed ?? points ?? ''}
          placeholder={usual?.toString()}
          aria-invalid={isBad}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => isBad || setTyped(null)}
        />
      </label>
      {isBad && (
        <span class="field-error" role="alert">
          {messages.role.badPoints(MOST_POINTS)}
        </span>
      )}
    </>
  );
}
