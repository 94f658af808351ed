import type { JSX } from 'preact';
import { Sentence } from './Sentence.tsx';

interface NarrationProps {
  text: string;
  isWrong?: boolean;
  /** A screen reader could not keep up, so it is told nothing. */
  isPlaying: boolean;
}

/** The sentence for a step, in a box that keeps its height. */
export function Narration({ text, isWrong, isPlaying }: NarrationProps): JSX.Element {
  return (
    <p
      class={isWrong ? 'narration is-illegal' : 'narration'}
      role="status"
      aria-live={isPlaying ? 'off' : 'polite'}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long sentence scrolls */}
      <span tabIndex={0}>
        <span>
          <Sentence text={text} />
        </span>
      </span>
    </p>
  );
}
