import type { JSX } from 'preact';

interface Props<Part extends string> {
  readonly parts: readonly Part[];
  readonly shown: Part;
  readonly words: Readonly<Record<Part | 'title', string>>;
  readonly class?: string;
  readonly onShow: (part: Part) => void;
}

/** The heading of a gradebook's or a class's results, and the switch between their parts. */
export function ResultsHead<Part extends string>(props: Props<Part>): JSX.Element {
  const { parts, shown, words, class: extra = '', onShow } = props;
  return (
    <div class="grade-head">
      <h2 id="grade-results" tabIndex={-1}>
        {words.title}
      </h2>
      <div class={`segmented no-print ${extra}`}>
        {parts.map((part) => (
          <button
            key={part}
            type="button"
            aria-pressed={part === shown}
            onClick={() => onShow(part)}
          >
            {words[part]}
          </button>
        ))}
      </div>
    </div>
  );
}
