import type { JSX } from 'preact';
import type { Solution, Variant } from '../../lib/exercises/exercise.ts';
import { isSame } from '../../lib/progress/earlier.ts';
import type { Json } from '../../lib/trace/values.ts';
import { Code } from './Code.tsx';
import { messages } from './messages.ts';
import { Prose } from './Prose.tsx';

interface AnswersProps {
  readonly variant: Variant;
  readonly solution: Solution;
  /** The learner's passing answer, if they have one. */
  readonly own?: Json;
  /** The answer as it stands now, which may have changed since the pass. */
  readonly current: Json;
}

export function Answers({ variant, solution, own, current }: AnswersProps): JSX.Element {
  function shown(label: string, answer: Json): JSX.Element {
    const { text, isCode } = variant.describe(answer);
    return (
      <figure data-code={isCode && variant.task.kind !== 'machine'}>
        <figcaption class="eyebrow">{label}</figcaption>
        {isCode ? <Code text={text} language={variant.language} /> : <p>{text}</p>}
      </figure>
    );
  }
  return (
    <div class="exercise-answers">
      {own !== undefined &&
        shown(isSame(own, current) ? messages.ownAnswer : messages.earlierAnswer, own)}
      {shown(messages.modelAnswer, solution.answer)}
      {solution.worked && (
        <div class="exercise-prompt">
          <Prose text={solution.worked} />
        </div>
      )}
    </div>
  );
}
