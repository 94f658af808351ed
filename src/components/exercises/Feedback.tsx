import type { JSX } from 'preact';
import type { Verdict } from '../../lib/exercises/exercise.ts';
import { LoadingEngine } from '../editor/LoadingEngine.tsx';
import { messages } from './messages.ts';
import { Prose } from './Prose.tsx';
import type { Checking } from './use-checking.ts';
import './feedback.css';

interface VerdictViewProps {
  readonly verdict: Verdict;
  readonly isOutOfDate?: boolean;
  /** A pass leaves hidden tests to come. */
  readonly isSoFar?: boolean;
}

function VerdictView({ verdict, isOutOfDate, isSoFar }: VerdictViewProps): JSX.Element {
  const { score, message } = verdict;
  const isOpen = verdict.unfinished || verdict.awaitsTeacher;
  const state = score === 1 ? 'done' : isOpen ? 'waiting' : 'illegal';
  const right = isSoFar ? messages.rightSoFar : messages.right;
  const word = score === 1 ? right : messages.notYet;
  return (
    <div class={`exercise-verdict notice is-${isOutOfDate ? 'dead' : state}`}>
      {!isOpen && <strong class="state-mark">{isOutOfDate ? messages.beforeChange : word}</strong>}
      <Prose text={message} />
    </div>
  );
}

export function Feedback({
  checking,
  isSoFar,
}: {
  readonly checking: Checking;
  readonly isSoFar?: boolean;
}): JSX.Element {
  const { verdict, isBusy, loading, retry } = checking;
  return (
    <>
      <div class="exercise-live" role="status">
        {verdict && (
          <VerdictView verdict={verdict} isOutOfDate={checking.isOutOfDate} isSoFar={isSoFar} />
        )}
      </div>
      {retry && loading && <LoadingEngine {...loading} onRetry={retry} />}
      {isBusy && (
        <div class="exercise-busy row">
          <button type="button" class="button small" onClick={checking.stop}>
            {messages.stop}
          </button>
          {loading ? <LoadingEngine {...loading} /> : <p>{messages.checking}</p>}
        </div>
      )}
    </>
  );
}
