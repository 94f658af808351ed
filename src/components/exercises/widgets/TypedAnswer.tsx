import type { JSX } from 'preact';
import { Phrase } from '../Prose.tsx';

interface TypedAnswerProps {
  readonly label: string;
  readonly isNumber: boolean;
  readonly value: unknown;
  onChange(text: string): void;
}

export function TypedAnswer({ label, isNumber, value, onChange }: TypedAnswerProps): JSX.Element {
  return (
    <label class="field exercise-typed">
      <span>
        <Phrase text={label} />
      </span>
      <input
        type={isNumber ? 'number' : 'text'}
        value={typeof value === 'object' ? '' : String(value ?? '')}
        maxLength={200}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
