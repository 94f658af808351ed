import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { hasAssignment } from '../../../lib/classroom/class/school-class.ts';
import type { ClassTable } from '../../../lib/classroom/class/totals.ts';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { noticesOf } from '../../../lib/classroom/grading/notices.ts';
import { savedAssignments } from '../../progress/saved-assignments.ts';
import { Dialog } from '../grade/Dialog.tsx';
import { messages as grade } from '../grade/messages.ts';
import { fill } from '../grade/take-batch.ts';
import { agreesToJoin } from '../grade/take-saved.ts';
import { Unreadable } from '../grade/Unreadable.tsx';
import type { Opening } from '../grade/use-opening.ts';
import { eraseGradebookOf } from '../stored/classes.ts';
import { listGradebooks, moveGradebook } from '../stored/gradebooks.ts';
import { placeOf } from '../stored/places.ts';
import { useStored } from '../stored/use-stored.ts';
import { linkTo } from './class-links.ts';
import { messages } from './messages.ts';
import type { OpenClass } from './use-class.ts';

interface Props {
  readonly term: ClassTable;
  readonly unreadable: OpenClass['unreadable'];
  readonly attempt: Opening['attempt'];
}

const words = messages.assignments;
/** The button that had focus leaves with its assignment. */
const keepFocus = (): void => document.getElementById('grade-results')?.focus();

function TakeOut(props: {
  readonly classId: string;
  readonly assignment: Assignment;
  readonly onClose: () => void;
}): JSX.Element {
  const { classId, assignment, onClose } = props;
  const [isTaken, setTaken] = useState(false);
  function close(): void {
    onClose();
    requestAnimationFrame(keepFocus);
  }
  const keep = async (): Promise<void> =>
    (await moveGradebook(assignment.id, classId, 'out')) ? close() : setTaken(true);
  return (
    <Dialog title={words.removeTitle} onClose={onClose}>
      <p>{words.removeWhy(assignment.title)}</p>
      {isTaken && (
        <p class="field-error" role="alert">
          {words.cannotKeep}
        </p>
      )}
      <div class="row">
        <button type="button" class="button primary" onClick={keep}>
          {words.keep}
        </button>
        <button
          type="button"
          class="button danger"
          onClick={() => eraseGradebookOf(classId, assignment.id).then(close)}
        >
          {grade.start.removeSure}
        </button>
      </div>
    </Dialog>
  );
}

/** The gradebooks that are in no class, and the teacher's assignments that have none. */
function Additions({ term: { schoolClass }, attempt }: Omit<Props, 'unreadable'>): JSX.Element {
  const stored = useStored(listGradebooks, (key) => placeOf(key).classId === null);
  const loose = (stored ?? []).flatMap(({ value }) => value ?? []);
  const made = stored ? savedAssignments() : [];
  const offered: { assignment: Assignment; gradebook?: Gradebook }[] = [
    ...loose.map((gradebook) => ({ assignment: gradebook.assignment, gradebook })),
    ...made.flatMap((assignment) =>
      loose.some((one) => one.assignment.id === assignment.id) ? [] : { assignment },
    ),
  ].filter(({ assignment }) => !hasAssignment(schoolClass, assignment.id));

  const add = (assignment: Assignment, gradebook?: Gradebook): void =>
    attempt(async (ask): Promise<undefined> => {
      if (!gradebook) await fill(schoolClass.id, { assignment }, { found: [], refused: [] });
      else if (await agreesToJoin(schoolClass.id, gradebook, ask)) {
        await moveGradebook(assignment.id, schoolClass.id, 'in');
      }
      keepFocus();
    });

  return (
    <section class="card column" aria-labelledby="class-add">
      <h3 id="class-add">{words.add}</h3>
      {offered.length > 0 && (
        <ul class="grade-list class-results">
          {offered.map(({ assignment, gradebook }) => (
            <li key={assignment.id}>
              <span>
                <strong>{assignment.title}</strong>
                <br />
                <span class="muted">
                  {gradebook ? words.isGradebook(gradebook.submissions.length) : words.isAssignment}
                </span>
              </span>
              <button
                type="button"
                class="button small"
                aria-label={`${words.addOne} ${assignment.title}`}
                onClick={() => add(assignment, gradebook)}
              >
                {words.addOne}
              </button>
            </li>
          ))}
        </ul>
      )}
      <p class="muted">{words.addWhat}</p>
    </section>
  );
}

export function Assignments({ term, unreadable, attempt }: Props): JSX.Element {
  const [leaving, setLeaving] = useState<Assignment | null>(null);
  return (
    <div class="tiles grade-rules class-cards">
      <section class="card column" aria-labelledby="class-assignments">
        <h3 id="class-assignments">{words.inClass}</h3>
        {term.tables.length + unreadable.length === 0 && <p class="muted">{words.none}</p>}
        <ul class="grade-list class-results">
          {term.tables.map((table) => {
            const { assignment } = table.gradebook;
            return (
              <li key={assignment.id}>
                <span>
                  <a href={linkTo(term, table)}>{assignment.title}</a>
                  <br />
                  <span class="muted">
                    {words.facts(table)}
                    {words.notices(noticesOf(table).length)}
                  </span>
                </span>
                <button
                  type="button"
                  class="button small quiet"
                  aria-label={`${words.remove} ${assignment.title}`}
                  onClick={() => setLeaving(assignment)}
                >
                  {words.remove}
                </button>
              </li>
            );
          })}
          {unreadable.map(({ key, data }) => (
            <li key={key}>
              <Unreadable what={grade.start.unreadable} name="gradebook.json" data={data} />
            </li>
          ))}
        </ul>
      </section>
      <Additions term={term} attempt={attempt} />
      {leaving && (
        <TakeOut
          classId={term.schoolClass.id}
          assignment={leaving}
          onClose={() => setLeaving(null)}
        />
      )}
    </div>
  );
}
