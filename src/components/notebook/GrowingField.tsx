interface Props {
  readonly class: string;
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** A text field as tall as its text: an unseen copy in the same grid cell stretches it. */
export function GrowingField({ class: name, label, onInput, ...field }: Props) {
  return (
    <div class={`growing-field ${name}`} data-value={field.value || field.placeholder}>
      <textarea
        {...field}
        rows={1}
        dir="auto"
        aria-label={label}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}
