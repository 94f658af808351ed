import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { differenceSentences } from '../../../lib/classroom/differences.ts';
import { localZone } from '../../../lib/classroom/due.ts';
import { asAccepted, isNewer, questionsKey } from '../../../lib/classroom/editions.ts';
import { loadAssignedExercises } from '../../../lib/classroom/grading/check.ts';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import {
  editionsInQuestion,
  isAccepted,
  settledEditions,
  whyInQuestion,
} from '../../../lib/classroom/grading/other-editions.ts';
import {
  withEditionAccepted,
  withEditionDeclined,
} from '../../../lib/classroom/grading/take-edition.ts';
import { isTeachersCopy } from '../../../lib/classroom/grading/teachers-copy.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { messages } from './messages.ts';
import type { GradebookActions } from './use-gradebook.ts';
import { takeAsLatest } from './use-own-edition.ts';

interface Props {
  readonly gradebook: Gradebook;
  readonly actions: GradebookActions;
}

const words = messages.editions;
/** More are asked about as these are settled. */
const MOST_QUESTIONS = 5;

/** The button that had focus leaves with its edition. */
const keepFocus = (): void => document.getElementById('grade-results')?.focus();

function MakeLatest(props: {
  readonly edition: Assignment;
  readonly actions: GradebookActions;
  readonly label: string;
}): JSX.Element {
  const { edition, actions, label } = props;
  const [error, setError] = useState('');
  async function take(): Promise<void> {
    await loadAssignedExercises(edition);
    const accepted = asAccepted(edition, new Date());
    keepFocus();
    takeAsLatest(accepted, actions);
  }
  if (!isTeachersCopy(edition)) return <span class="muted">{words.needsFile}</span>;
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => take().catch((cause: unknown) => setError(messageOf(cause)))}
      >
        {label}
      </button>
      {error && (
        <span class="field-error" role="alert">
          {error}
        </span>
      )}
    </>
  );
}

/** Editions that hand-ins carry, and that count for nothing until the teacher owns them. */
export function EditionQuestions({ gradebook, actions }: Props): JSX.Element | null {
  const asked = editionsInQuestion(gradebook).slice(0, MOST_QUESTIONS);
  if (asked.length === 0) return null;
  const namesOf = (keys: readonly string[]): string[] => {
    const own = gradebook.submissions.filter(({ key }) => keys.includes(key));
    return [...new Set(own.map(({ student }) => student.name || student.id))];
  };
  const answer = (label: string, change: (book: Gradebook) => Gradebook): JSX.Element => (
    <button
      type="button"
      class="button"
      onClick={() => {
        keepFocus();
        actions.change(change);
      }}
    >
      {label}
    </button>
  );
  return (
    <section class="notice is-current" aria-labelledby="grade-editions">
      <h2 id="grade-editions">{words.question}</h2>
      <p>{words.why}</p>
      <ul class="grade-list">
        {asked.map(({ assignment: edition, carriedBy }) => (
          <li key={JSON.stringify(edition)}>
            <span>
              <strong>{whyInQuestion(gradebook.assignment, edition)}</strong>{' '}
              {words.source(namesOf(carriedBy))}
            </span>
            <div class="row">
              <MakeLatest {...{ edition, actions }} label={words.latest} />
              {answer(words.earlier, (book) => withEditionAccepted(book, edition, true))}
              {answer(words.notMine, (book) => withEditionDeclined(book, edition))}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The way back from any ruling on an edition. */
export function OtherEditions({ gradebook, actions }: Props): JSX.Element | null {
  const { assignment } = gradebook;
  const editions = settledEditions(gradebook).toSorted(
    (a, b) => Number(isNewer(b, a)) - Number(isNewer(a, b)),
  );
  const zone = assignment.due?.zone ?? localZone();
  if (editions.length === 0) return null;
  return (
    <section class="card column">
      <h3>{words.title}</h3>
      <p class="muted">{words.what}</p>
      <ul class="grade-list grade-editions">
        {editions.map((edition, index) => (
          <li key={JSON.stringify(edition)}>
            <div>
              <h4>{words.name(index, edition.title)}</h4>
              <p class="muted">{words.when(edition, zone)}</p>
              <ul>
                {differenceSentences(assignment, edition).map((sentence) => (
                  <li key={sentence}>{sentence}</li>
                ))}
              </ul>
              {questionsKey(edition) !== questionsKey(assignment) && (
                <label class="choice">
                  <input
                    type="checkbox"
                    checked={isAccepted(assignment, edition)}
                    onChange={({ currentTarget: { checked } }) =>
                      actions.change((book) => withEditionAccepted(book, edition, checked))
                    }
                  />
                  {words.accepted}
                </label>
              )}
            </div>
            <MakeLatest {...{ edition, actions }} label={words.makeLatest(index)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
