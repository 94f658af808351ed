import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { VariantProgress } from '../../lib/progress/progress.ts';
import { EarlierAnswers } from './EarlierAnswers.tsx';
import { messages } from './messages.ts';
import { Prose } from './Prose.tsx';
import type { Checking } from './use-checking.ts';
import type { ExerciseState } from './use-exercise.ts';

interface ToolsProps {
  readonly state: ExerciseState;
  readonly checking: Checking;
  /** With none, there is no button to check the answer. */
  readonly checkLabel?: string;
  readonly hasAnother: boolean;
  readonly isClosed: boolean;
  readonly hasHints: boolean;
  readonly hasAnswer: boolean;
  onRestore(earlier: VariantProgress): void;
}

export function Tools(props: ToolsProps): JSX.Element {
  const { state, checking, checkLabel, hasAnother, isClosed, hasHints, hasAnswer } = props;
  const hintsLeft = state.variant.hints.length - state.work.hints;
  const another = useRef<HTMLButtonElement>(null);
  const leave = (go: () => void) => (): void => {
    checking.stop();
    // The way back vanishes once it is taken, and would drop the focus.
    another.current?.focus({ preventScroll: true });
    go();
  };
  return (
    <div class="exercise-tools row no-print">
      {checkLabel && (
        <button type="submit" class="button primary" aria-disabled={isClosed}>
          {checkLabel}
        </button>
      )}
      {hasHints && (
        <button
          type="button"
          class="button quiet"
          aria-disabled={hintsLeft <= 0}
          onClick={state.takeHint}
        >
          {messages.hint(state.work.hints > 0)}
        </button>
      )}
      {hasAnother && (
        <button type="button" class="button quiet" ref={another} onClick={leave(state.tryAnother)}>
          {messages.another}
        </button>
      )}
      {state.isAway && (
        <button
          type="button"
          class={state.isPractising ? 'button' : 'button quiet'}
          onClick={leave(state.goBack)}
        >
          {state.isPractising ? messages.backToOwn : messages.backToBook}
        </button>
      )}
      <EarlierAnswers state={state} onRestore={isClosed ? undefined : props.onRestore} />
      {hasAnswer && (
        <button
          type="button"
          class="button quiet"
          onClick={() => (checking.solution ? checking.forget('solution') : checking.solve())}
        >
          {checking.solution ? messages.hideAnswer : messages.showAnswer}
        </button>
      )}
    </div>
  );
}

export function Hints({ hints }: { readonly hints: readonly string[] }): JSX.Element {
  return (
    <div class="exercise-live" aria-live="polite">
      {hints.map((hint, index) => (
        <div key={hint} class="exercise-hint">
          <span class="eyebrow">{messages.hintNumber(index + 1)}</span>
          <Prose text={hint} />
        </div>
      ))}
    </div>
  );
}
