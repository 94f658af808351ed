import type { JSX } from 'preact';
import type { Story } from '../../lib/puzzles/story/story.ts';
import type { Recording } from '../../lib/trace/timeline.ts';
import { messages } from './messages.ts';
import { Sentence } from './Sentence.tsx';

export interface Trouble {
  readonly step: number | null;
  readonly text: string;
}

/** What went wrong in a run, if anything: an error, a limit, or a move against the rules. */
export function troubleIn({ outcome }: Recording, story?: Story<unknown>): Trouble | null {
  const problem = outcome && outcome.status !== 'done' ? outcome.problem : null;
  if (problem) return { step: problem.step, text: problem.explanation };
  const step = story?.stepsOf('illegal')[0];
  return step === undefined ? null : { step, text: messages.outcome.illegal };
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
