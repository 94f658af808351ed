import type { JSX } from 'preact';

interface ChoiceProps<Name extends string> {
  label: string;
  /** The words for each choice, in order. */
  choices: Readonly<Record<Name, string>>;
  value: Name;
  onChange: (value: Name) => void;
}

export function Choice<Name extends string>({
  label,
  choices,
  value,
  onChange,
}: ChoiceProps<Name>): JSX.Element {
  return (
    <fieldset class="segmented no-print" aria-label={label}>
      {(Object.keys(choices) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === value}
          onClick={() => onChange(name)}
        >
          {choices[name]}
        </button>
      ))}
    </fieldset>
  );
}
