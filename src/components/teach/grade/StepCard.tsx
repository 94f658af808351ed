import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly number: number;
  readonly title: string;
  /** The card's own words say so too. */
  readonly isDone?: boolean;
  readonly children: ComponentChildren;
}

export function StepCard({ number, title, isDone, children }: Props): JSX.Element {
  return (
    <section class="card column grade-step" aria-label={title}>
      <h2>
        <span class={isDone ? 'grade-number is-done' : 'grade-number'}>{number}</span> {title}
      </h2>
      {children}
    </section>
  );
}
