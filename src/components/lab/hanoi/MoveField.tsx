import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../lib/common/input-error.ts';

interface MoveFieldProps {
  label: string;
  move: bigint;
  /** The move as this field writes it. */
  text: string;
  /** Throws `InputError` for text that names no move. */
  read: (text: string) => bigint;
  onMove: (move: bigint) => void;
}

/** Keeps what was typed for as long as it is still about the move on show. */
export function MoveField({ label, move, text, read, onMove }: MoveFieldProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; move: bigint; refusal: string } | null>(null);
  const current = typed?.move === move ? typed : null;

  // Half-typed text, such as "13.8 bil", is only refused once the reader has finished.
  function take({ type, currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    const text = currentTarget.value;
    try {
      const next = read(text);
      setTyped({ text, move: next, refusal: '' });
      onMove(next);
    } catch (error) {
      setTyped({ text, move, refusal: type === 'change' ? messageOf(error) : '' });
    }
  }

  return (
    <>
      <label class="field inline legend-field">
        {label}
        <input
          type="text"
          autoComplete="off"
          value={current?.text ?? text}
          aria-invalid={!!current?.refusal}
          onInput={take}
          onChange={take}
        />
      </label>
      {current?.refusal && (
        <span class="field-error legend-refusal" role="alert">
          {current.refusal}
        </span>
      )}
    </>
  );
}
