import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ClassTable } from '../../../lib/classroom/class/totals.ts';
import { editionsInQuestion } from '../../../lib/classroom/grading/other-editions.ts';
import type { Table } from '../../../lib/classroom/grading/table.ts';
import { countToMark } from '../../../lib/classroom/grading/written.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import { savedAssignment, watchAssignment } from '../../progress/saved-assignments.ts';
import { Checking } from '../grade/Checking.tsx';
import { messages as grade } from '../grade/messages.ts';
import { Questions } from '../grade/Questions.tsx';
import { takeUpEdit } from '../grade/use-own-edition.ts';
import type { Deciding } from '../grade/view.ts';
import { type Change, changeGradebook } from '../stored/gradebooks.ts';
import { linkTo, placeIn } from './class-links.ts';
import { messages } from './messages.ts';

const words = messages.screen;

function needsOf(table: Table): string {
  const { gradebook } = table;
  const counts = {
    editions: editionsInQuestion(gradebook).length,
    toMark: countToMark(table),
    changes: gradebook.gradeChanges?.length ?? 0,
    refused: gradebook.refused.length,
  };
  return (['editions', 'toMark', 'changes', 'refused'] as const)
    .flatMap((need) => (counts[need] > 0 ? words.needs[need](counts[need]) : []))
    .join(' · ');
}

/** Checks what is unchecked, follows edits, and lists what the teacher should settle or know. */
export function ClassAttention({ term }: { readonly term: ClassTable }): JSX.Element {
  const { tables } = term;
  const [edits, setEdits] = useState<Readonly<Record<string, string>>>({});
  const [error, setError] = useState('');
  const changer = (table: Table) => (change: Change) =>
    changeGradebook(placeIn(term, table), table.gradebook, change).catch((cause: unknown) =>
      setError(messageOf(cause)),
    );

  useEffect(() => {
    const stops = tables.map((table) => {
      const { id } = table.gradebook.assignment;
      const takeUp = (): void => {
        const edit = takeUpEdit(table.gradebook, changer(table));
        if (edit?.differences) setEdits((others) => ({ ...others, [id]: edit.differences }));
      };
      takeUp();
      return watchAssignment(id, () => savedAssignment(id) && takeUp());
    });
    return () => {
      for (const stop of stops) stop();
    };
  }, [tables.map(({ gradebook: { assignment } }) => assignment.id + assignment.editedAt).join()]);

  const views = useMemo(
    () =>
      tables.map(
        (table): Deciding => ({
          table,
          decide: (change) =>
            changer(table)((book) => ({ ...book, decisions: change(book.decisions) })),
        }),
      ),
    [term],
  );
  const unchecked = tables.find(({ gradebook }) =>
    gradebook.submissions.some(({ marks }) => !marks),
  );
  const needy = tables.filter(needsOf);

  return (
    <>
      {error && (
        <p class="notice is-illegal" role="alert">
          {error}
        </p>
      )}
      {tables.map(
        ({ gradebook: { assignment } }) =>
          Object.hasOwn(edits, assignment.id) && (
            <p key={assignment.id} class="notice is-waiting no-print" role="status">
              {words.edited(assignment.title)} {grade.editions.takenUp(edits[assignment.id])}
            </p>
          ),
      )}
      {unchecked && (
        <Checking
          key={unchecked.gradebook.assignment.id}
          title={unchecked.gradebook.assignment.title}
          gradebook={unchecked.gradebook}
          actions={{ change: changer(unchecked) }}
        />
      )}
      <div class="grade-attention no-print">
        <Questions views={views} />
        {needy.length > 0 && (
          <section class="notice" aria-labelledby="class-needs">
            <h2 id="class-needs">{words.attention}</h2>
            <ul class="grade-list">
              {needy.map((table) => (
                <li key={table.gradebook.assignment.id}>
                  <a href={linkTo(term, table)}>{table.gradebook.assignment.title}</a>
                  {needsOf(table)}
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}
