import type { JSX } from 'preact';
import type { Exercise } from '../../lib/exercises/exercise.ts';
import { messages } from './messages.ts';

/** Strokes on a 24 by 24 grid. */
const ICONS: Record<Exercise['kind'], string> = {
  predict: 'M8 9a4 4 0 1 1 6 3.5c-1.3.8-2 1.4-2 2.8M12 19v.01',
  machine: 'M5 20h14M5 15.5h14M12 3v8M8.5 7.5 12 11l3.5-3.5',
  play: 'M8 5v14l11-7z',
  order: 'M4 6h9M4 12h6M4 18h9M18 5v14M15 8l3-3 3 3M15 16l3 3 3-3',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  written: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  counter: 'M13 3 6 13.5h5.5L11 21l7-10.5h-5.5z',
};

interface HeadingProps {
  readonly exercise: Exercise;
  readonly score: number;
  readonly isPractising: boolean;
}

export function Heading({ exercise, score, isPractising }: HeadingProps): JSX.Element {
  return (
    <div class="exercise-heading">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[exercise.kind]} />
      </svg>
      <div>
        <p class="eyebrow">{messages.eyebrow(exercise.kind, exercise.challenge)}</p>
        <p class="exercise-title">{exercise.title}</p>
      </div>
      {isPractising && <span class="badge exercise-standing">{messages.practice}</span>}
      {!isPractising && score === 1 && (
        <span class="badge exercise-standing is-done state-mark">
          {exercise.awaitsHiddenTests ? messages.doneSoFar : messages.done}
        </span>
      )}
      {!isPractising && score > 0 && score < 1 && (
        <span class="badge exercise-standing">{messages.best(score)}</span>
      )}
    </div>
  );
}
