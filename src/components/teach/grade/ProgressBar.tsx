import type { ComponentChildren, JSX } from 'preact';

export interface Progress {
  readonly label: string;
  /** From 0 to 1, where it is known. */
  readonly fraction?: number;
}

export function ProgressBar({
  label,
  fraction,
  children,
}: Progress & { readonly children?: ComponentChildren }): JSX.Element {
  const known = fraction === undefined ? {} : { value: fraction };
  return (
    <div class="grade-progress notice no-print">
      <label>
        {label}
        <progress key={fraction === undefined} {...known} />
      </label>
      {children}
    </div>
  );
}
