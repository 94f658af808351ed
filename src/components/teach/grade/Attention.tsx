import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { reasonText } from '../../../lib/common/reasons.ts';
import { EditionQuestions } from './Editions.tsx';
import { messages } from './messages.ts';
import { EditionNotices, GradeChanges, LONGEST_LIST, Notices, SHORT_LIST } from './Notices.tsx';
import { Questions } from './Questions.tsx';
import type { GradebookActions } from './use-gradebook.ts';
import type { View } from './view.ts';
import { WrittenAnswers } from './WrittenAnswers.tsx';

const words = messages.attention;

/** Everything that the teacher should settle or know before exporting. */
export function Attention({
  view,
  actions,
}: {
  readonly view: View;
  readonly actions: GradebookActions;
}): JSX.Element {
  const views = useMemo(() => [view], [view]);
  const { refused } = view.table.gradebook;
  return (
    <div class="grade-attention no-print">
      <EditionQuestions gradebook={view.table.gradebook} actions={actions} />
      <Questions views={views} />
      <WrittenAnswers view={view} />
      {refused.length > 0 && (
        <details class="notice" open={refused.length <= SHORT_LIST}>
          <summary>{words.refused(refused.length)}</summary>
          <ul class="grade-list is-stacked">
            {refused.slice(0, LONGEST_LIST).map(({ path, reason }, index) => (
              <li key={index}>
                <code>{path}</code> <span>{reasonText(reason)}</span>
              </li>
            ))}
          </ul>
          <button
            type="button"
            class="button small"
            onClick={() => actions.change((book) => ({ ...book, refused: [] }))}
          >
            {words.clear}
          </button>
        </details>
      )}
      <GradeChanges view={view} actions={actions} />
      <Notices view={view} />
      <EditionNotices view={view} />
    </div>
  );
}
