import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatInstant } from '../../../lib/classroom/due.ts';
import { nameAndId } from '../../../lib/classroom/grading/messages.ts';
import type { Score } from '../../../lib/classroom/grading/score.ts';
import type { Row } from '../../../lib/classroom/grading/table.ts';
import { AnswerView } from './AnswerView.tsx';
import { Dialog } from './Dialog.tsx';
import { Flags, Points } from './Marks.tsx';
import { Neighbours } from './Neighbours.tsx';
import { OverrideForm } from './OverrideForm.tsx';
import { StudentOverview } from './StudentOverview.tsx';
import { studentMessages as words } from './student-messages.ts';
import { VerdictText } from './VerdictText.tsx';
import type { View } from './view.ts';
import { WrittenView } from './WrittenView.tsx';
import './student.css';

interface Props {
  readonly view: View;
  readonly row: Row;
  /** Null for the overview. */
  readonly exerciseId: string | null;
  readonly onSheet: () => void;
  readonly onClose: () => void;
}

function ExercisePane({
  view,
  row,
  score,
  index,
}: {
  view: View;
  row: Row;
  score: Score;
  index: number;
}): JSX.Element {
  const { submission, cells } = score;
  const { mark, outOf, isVoid, byHand } = cells[index];
  const exercise = view.exercises[index];
  const { assignment } = view.table.gradebook;
  const Shown = mark?.trouble === 'unchecked' ? VerdictText : AnswerView;
  const isBlank = exercise.kind === 'written' && !mark?.trouble;
  const nothing = submission?.marks === null ? words.notChecked : words.noAnswer;
  return (
    <>
      <h3>
        {index + 1}. {exercise.title} {isVoid && <span class="badge is-dead">{words.void}</span>}
      </h3>
      {byHand ? (
        <WrittenView {...{ assignment, row, score, index }} />
      ) : submission && mark && !isBlank ? (
        <Shown
          key={`${submission.key} ${exercise.id}`}
          {...{ assignment, exercise, submission, mark }}
        />
      ) : (
        <p>{nothing}</p>
      )}
      <OverrideForm view={view} row={row} of={exercise.id} outOf={outOf} submission={submission} />
    </>
  );
}

export function StudentDialog({ view, row, exerciseId, onSheet, onClose }: Props): JSX.Element {
  const { rows, possible } = view.table;
  const [shownKey, setShownKey] = useState('');
  const score = row.scores.find(({ submission }) => submission?.key === shownKey) ?? row.counted;
  const index = view.exercises.findIndex(({ id }) => id === exerciseId);

  const neighbours = (
    <Neighbours rows={rows} row={row} onGo={(other) => view.openStudent(other, exerciseId)} />
  );

  return (
    <Dialog wide title={nameAndId(row.person)} tools={neighbours} onClose={onClose}>
      <div class="row grade-standing">
        <p role="status">
          <span class="visually-hidden">{row.person.name}: </span>
          <strong>{words.grade(row.total, possible)}</strong> <Flags row={row} />
        </p>
        {row.scores.length > 1 && (
          <label class="field inline">
            {words.showing}
            <select
              value={score.submission?.key}
              onChange={(event) => setShownKey(event.currentTarget.value)}
            >
              {row.scores.map(({ submission }) => (
                <option key={submission?.key} value={submission?.key}>
                  {submission && formatInstant(submission.savedAt, view.zone)}
                  {submission === row.counted.submission && ` (${words.counts})`}
                </option>
              ))}
            </select>
          </label>
        )}
        <button type="button" class="button small" onClick={onSheet}>
          {words.sheet}
        </button>
      </div>
      <nav class="segmented grade-parts" aria-label={words.parts}>
        <button type="button" aria-pressed={index < 0} onClick={() => view.openStudent(row)}>
          {words.overview}
        </button>
        {score.cells.map((cell, at) => (
          <button
            key={cell.exercise}
            type="button"
            aria-pressed={at === index}
            title={view.exercises[at].title}
            onClick={() => view.openStudent(row, cell.exercise)}
          >
            {words.exercise(at + 1)} <Points cell={cell} />
          </button>
        ))}
      </nav>
      <div class="column grade-pane" key={`${row.key} ${index}`}>
        {index < 0 ? (
          <StudentOverview view={view} row={row} />
        ) : (
          <ExercisePane {...{ view, row, score, index }} />
        )}
      </div>
    </Dialog>
  );
}
