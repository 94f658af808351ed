import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { writtenQuestionsOf } from '../../../lib/classroom/grading/written.ts';
import { MarkingDialog } from './MarkingDialog.tsx';
import type { View } from './view.ts';
import { writtenMessages as words } from './written-messages.ts';

/** Lists the questions that are marked by hand, and opens each for marking. */
export function WrittenAnswers({ view }: { readonly view: View }): JSX.Element | null {
  const questions = useMemo(() => writtenQuestionsOf(view.table), [view]);
  const [opened, setOpened] = useState<string | null>(null);
  const question = questions.find(({ exercise }) => exercise === opened);
  if (questions.length === 0) return null;
  const isDone = questions.every(({ toMark }) => toMark.length === 0);

  return (
    <>
      <section class={isDone ? 'notice' : 'notice is-waiting'} aria-labelledby="grade-written">
        <h2 id="grade-written">{words.title}</h2>
        <ul class="grade-list">
          {questions.map(({ exercise, index, rows, toMark }) => {
            const { title } = view.exercises[index];
            const label = words.open(toMark.length === 0);
            return (
              <li key={exercise}>
                <span>
                  <strong>
                    {index + 1}. {title}
                  </strong>{' '}
                  · {words.progress(toMark.length, rows.length)}
                </span>
                <button
                  type="button"
                  class={toMark.length > 0 ? 'button primary' : 'button'}
                  aria-label={`${label}: ${index + 1}. ${title}`}
                  onClick={() => setOpened(exercise)}
                >
                  {label}
                </button>
              </li>
            );
          })}
        </ul>
      </section>
      {question && (
        <MarkingDialog
          {...{ view, questions, question }}
          onQuestion={setOpened}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
