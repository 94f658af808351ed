import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { localZone } from '../../../lib/classroom/due.ts';
import { loadAssignedExercises } from '../../../lib/classroom/grading/check.ts';
import {
  type Gradebook,
  gradebookFileName,
  gradebookToFile,
  holdsOwnMaterial,
} from '../../../lib/classroom/grading/gradebook.ts';
import { type Row, tableOf } from '../../../lib/classroom/grading/table.ts';
import { siteUrl } from '../../../lib/common/site-url.ts';
import { download } from '../../common/download.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import type { Address, Place } from '../stored/places.ts';
import { Attention } from './Attention.tsx';
import { ChangedLessons } from './ChangedLessons.tsx';
import { Checking } from './Checking.tsx';
import { ClassCrumb } from './ClassCrumb.tsx';
import { ExportCard } from './ExportCard.tsx';
import { FeedbackSheets } from './FeedbackSheets.tsx';
import { HandInDrop } from './HandInDrop.tsx';
import { messages } from './messages.ts';
import { Results } from './Results.tsx';
import { RosterCard } from './RosterCard.tsx';
import { StepCard } from './StepCard.tsx';
import { StudentDialog } from './StudentDialog.tsx';
import type { GradebookActions, OpenGradebook } from './use-gradebook.ts';
import type { Opening } from './use-opening.ts';
import type { View } from './view.ts';

interface Props {
  readonly gradebook: Gradebook;
  readonly place: Place;
  /** It may name a student, whose work is then opened. */
  readonly address: Address | null;
  readonly saving: OpenGradebook['saving'];
  readonly actions: GradebookActions;
  readonly opening: Opening;
  readonly status: ComponentChildren;
}

const words = messages.gradebook;

/** An edit of the assignment may bring other exercises or points, so it starts the screen afresh. */
export function GradebookScreen(props: Props): JSX.Element {
  const { exercises, own, editedAt } = props.gradebook.assignment;
  return <Screen key={JSON.stringify([exercises, own && editedAt])} {...props} />;
}

function Screen(props: Props): JSX.Element {
  const { gradebook, place, address, saving, actions, opening, status } = props;
  const { assignment, submissions } = gradebook;
  const exercises = useLazy(() => loadAssignedExercises(assignment));
  const [opened, setOpened] = useState<{ key: string; exercise: string | null } | null>(null);
  const [sheetsFor, setSheetsFor] = useState<readonly Row[] | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [sheetsFor]);
  useEffect(() => {
    if (address?.student) setOpened({ key: address.student, exercise: address.exercise });
  }, [address]);

  const view = useMemo((): View | null => {
    if (!exercises.value) return null;
    return {
      table: tableOf(gradebook),
      exercises: exercises.value,
      zone: assignment.due?.zone ?? localZone(),
      decide: (change) =>
        actions.change((book) => ({ ...book, decisions: change(book.decisions) })),
      openStudent: ({ key }, exercise = null) => setOpened({ key, exercise }),
    };
  }, [gradebook, exercises.value]);
  // The table is large, and must not be drawn again for each word of progress.
  const results = useMemo(() => view && <Results view={view} actions={actions} />, [view]);

  if (view && sheetsFor) {
    return <FeedbackSheets view={view} rows={sheetsFor} onClose={() => setSheetsFor(null)} />;
  }
  const row = view?.table.rows.find(({ key }) => key === opened?.key);
  const isChecked = submissions.length > 0 && submissions.every(({ marks }) => marks);
  const saveFile = (): void =>
    download(gradebookFileName(gradebook), gradebookToFile(gradebook), 'application/json');

  return (
    <>
      <header class="grade-head">
        <div>
          <p class="eyebrow no-print">
            {place.classId ? (
              <ClassCrumb classId={place.classId} />
            ) : (
              <a href={siteUrl('teach/grade/#')}>{words.all}</a>
            )}
          </p>
          <h1 ref={heading} tabIndex={-1}>
            {assignment.title}
          </h1>
          <p class="muted">{messages.facts(assignment)}</p>
        </div>
        <div class="row no-print">
          <span class={saving === 'failed' ? 'badge is-illegal' : 'muted'}>{words[saving]}</span>
          <button type="button" class="button" onClick={saveFile}>
            {words.saveFile}
          </button>
        </div>
      </header>
      <p class="muted no-print">
        {words.notForGood} {holdsOwnMaterial(gradebook) && <strong>{words.holdsSolutions}</strong>}
      </p>
      <ChangedLessons assignment={assignment} />
      <LoadStatus lazy={exercises} what={words.exercises} />
      {view && (
        <div class="grade-steps no-print">
          <StepCard number={1} title={messages.handIns.title} isDone={isChecked}>
            <p role="status">
              {messages.handIns.state(submissions.length, isChecked)}{' '}
              <span class="muted">{opening.report}</span>
            </p>
            <HandInDrop onFiles={opening.take} />
          </StepCard>
          <RosterCard
            roster={gradebook.roster}
            onRoster={(roster) => actions.change((book) => ({ ...book, roster }))}
          >
            {place.classId && <p class="muted">{messages.roster.isShared}</p>}
          </RosterCard>
          <ExportCard view={view} onSheets={() => setSheetsFor(view.table.rows)} />
        </div>
      )}
      {status}
      <Checking gradebook={gradebook} actions={actions} />
      {view && <Attention view={view} actions={actions} />}
      {results}
      {view && row && (
        <StudentDialog
          view={view}
          row={row}
          exerciseId={opened?.exercise ?? null}
          onSheet={() => {
            setOpened(null);
            setSheetsFor([row]);
          }}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
