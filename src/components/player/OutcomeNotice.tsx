import type { JSX } from 'preact';
import type { Story } from '../../lib/puzzles/story/story.ts';
import { faultIn } from '../../lib/trace/outcome.ts';
import type { Recording } from '../../lib/trace/timeline.ts';
import { messages } from './messages.ts';
import { Sentence } from './Sentence.tsx';

export interface Trouble {
  readonly step: number | null;
  readonly text: string;
}

/** What went wrong in a run, if anything: an error, a limit, or a move against the rules. */
export function troubleIn({ outcome }: Recording, story?: Story<unknown>): Trouble | null {
  const problem = faultIn(outcome);
  const illegal = story?.stepsOf('illegal')[0];
  // A broken rule that comes first is the likely cause of any error after it.
  if (illegal !== undefined && illegal < (problem?.step ?? Infinity)) {
    return { step: illegal, text: messages.outcome.illegal(problem?.explanation) };
  }
  return problem && { step: problem.step, text: problem.explanation };
}

interface OutcomeNoticeProps {
  trouble: Trouble;
  onGo?(step: number): void;
}

export function OutcomeNotice({ trouble: { step, text }, onGo }: OutcomeNoticeProps): JSX.Element {
  return (
    <p class="player-notice is-illegal" role="alert">
      <span class="state-mark">
        <Sentence text={text} />
      </span>
      {step !== null && onGo && (
        <button type="button" class="button small" onClick={() => onGo(step)}>
          {messages.outcome.go}
        </button>
      )}
    </p>
  );
}
