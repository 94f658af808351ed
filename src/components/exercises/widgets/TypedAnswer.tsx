import type { JSX } from 'preact';
import { Phrase } from '../Prose.tsx';

interface TypedAnswerProps {
  readonly label: string;
  readonly isNumber: boolean;
  readonly hasLines?: boolean;
  readonly value: unknown;
  onChange(text: string): void;
}

export function TypedAnswer(props: TypedAnswerProps): JSX.Element {
  const { label, isNumber, hasLines, value, onChange } = props;
  const field = {
    value: typeof value === 'object' ? '' : String(value ?? ''),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  } as const;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one field or the other.
    <label class="field exercise-typed">
      <span>
        <Phrase text={label} />
      </span>
      {hasLines ? (
        <textarea {...field} rows={5} maxLength={2000} />
      ) : (
        <input {...field} type={isNumber ? 'number' : 'text'} maxLength={200} />
      )}
    </label>
  );
}
