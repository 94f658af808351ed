import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { EditionQuestions } from './Editions.tsx';
import { messages } from './messages.ts';
import { EditionNotices, GradeChanges, Notices, SHORT_LIST } from './Notices.tsx';
import { Questions } from './Questions.tsx';
import { RefusedList } from './RefusedList.tsx';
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
          <RefusedList refused={refused} />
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
