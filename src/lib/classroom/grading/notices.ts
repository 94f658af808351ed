import { plainText } from '../../exercises/prose.ts';
import { isOwnId } from '../../problems/lesson.ts';
import type { Assignment } from '../assignment.ts';
import { changesOwnQuestion, stillSets } from '../editions.ts';
import { namesAgree } from '../roster/names.ts';
import { questionsShown } from '../shown.ts';
import { gradeNotices } from './grade-notices.ts';
import type { Gradebook, Mark, OtherEdition, Submission } from './gradebook.ts';
import { lacksQuestion } from './marked-against.ts';
import { messages } from './messages.ts';
import { editionsInQuestion, whyInQuestion } from './other-editions.ts';
import { indexBy, isSentByItsAuthor } from './people.ts';
import type { Row, Table } from './table.ts';
import { verdictOf } from './verdicts.ts';

/** Something about a graded hand-in that the teacher should know. */
export interface Notice {
  readonly row: Row;
  readonly path: string;
  /** The exercise that it concerns, if just one. */
  readonly exercise: string | null;
  readonly text: string;
}

/** Where a submission's edition may have cost its student marks. */
function aboutEdition(
  assignment: Assignment,
  submission: Submission,
  inQuestion: readonly OtherEdition[],
): (string | false)[] {
  const shown = (submission.marks ?? []).map(({ exercise }) =>
    questionsShown(assignment, submission, exercise),
  );
  const unseen = assignment.exercises.flatMap(({ id }, index) =>
    submission.exercisesSet?.includes(id) === false ? index + 1 : [],
  );
  const isUnknown = submission.otherEdition === true || shown.includes(undefined);
  return [
    ...inQuestion.map((one) =>
      messages.editionInQuestion(whyInQuestion(assignment, one.assignment)),
    ),
    isUnknown && inQuestion.length === 0 && messages.otherEdition,
    unseen.length > 0 && messages.neverSet(unseen),
    ...assignment.exercises.map(
      ({ id }, index) =>
        isOwnId(id) &&
        submission.marks?.some(({ exercise }) => exercise === id) === true &&
        lacksQuestion(assignment, submission, id) &&
        messages.lacksQuestion(index + 1),
    ),
  ];
}

function noticesOn(
  row: Row,
  assignment: Assignment,
  inQuestionFor: (key: string) => readonly OtherEdition[],
): Notice[] {
  const all = row.scores.flatMap(({ submission, cells }): Notice[] => {
    if (!submission) return [];
    const { key, path, student, sender } = submission;
    const isSure = row.claims.every(({ doubt, decided }) => !doubt && !decided);
    const isVouchedFor = sender?.canvasId && sender.canvasId === row.person.entry?.canvasId;
    const whole = [
      cells.some(({ mark }) => mark?.trouble === 'not-own') && messages.notOwnHandIn,
      ...aboutEdition(assignment, submission, inQuestionFor(key)),
      isSure && !namesAgree(student.name, row.person.name) && messages.gaveName(student.name),
      isSure &&
        !isVouchedFor &&
        !isSentByItsAuthor(submission) &&
        messages.sentBy(sender?.name ?? ''),
    ];
    return [
      ...whole.flatMap((text) => (text ? { row, path, exercise: null, text } : [])),
      ...cells.flatMap(({ exercise, mark }, index) => {
        if (mark?.trouble !== 'stopped' && mark?.trouble !== 'unchecked') return [];
        const text = messages[mark.trouble](
          index + 1,
          plainText(verdictOf(assignment, submission, mark) ?? '').replace(/\n+/g, ' '),
        );
        return { row, path, exercise, text };
      }),
    ];
  });
  // A student's several hand-ins often have the same thing to say.
  return [...new Map(all.map((notice) => [notice.text, notice])).values()];
}

/** With no roster to ask against, one name under two ids may be a mistyped id. */
function namesakes({ gradebook, rows, directory }: Table): Notice[] {
  if (gradebook.roster) return [];
  const rowsOf = indexBy(rows, ({ person }) => [person]);
  return rows.flatMap((row) => {
    const first = directory.withName(row.person.name).find((one) => rowsOf(one).length > 0);
    const path = row.counted.submission?.path ?? '';
    if (!first || first.id === row.person.id) return [];
    return { row, path, exercise: null, text: messages.namesake(first.id) };
  });
}

const aboutRow = (row: Row): Omit<Notice, 'text'> => ({
  row,
  path: row.counted.submission?.path ?? '',
  exercise: null,
});

/** The grades that an import, an edit or a new check has changed. */
export function changeNoticesOf({ gradebook, rows }: Table): Notice[] {
  const rowsOf = indexBy(rows, ({ keys }) => keys);
  return (gradebook.gradeChanges ?? []).flatMap((change) =>
    rowsOf(change.student).map((row) => ({
      ...aboutRow(row),
      text: messages.gradeChanged(change),
    })),
  );
}

/** The students whose grade rests on an earlier edition's questions. That needs no action. */
export function editionNoticesOf({ gradebook: { assignment }, rows }: Table): Notice[] {
  return rows.flatMap((row) => {
    const { submission } = row.counted;
    const earlier = submission?.marks
      ?.map(({ exercise }) => questionsShown(assignment, submission, exercise))
      .find((one) => one && !stillSets(assignment, one));
    if (earlier) return { ...aboutRow(row), text: messages.earlierEdition(earlier) };
    const begun = submission?.marks?.find(
      ({ exercise: id }) =>
        isOwnId(id) &&
        changesOwnQuestion(
          assignment,
          questionsShown(assignment, submission, id) ?? assignment,
          id,
        ) &&
        !lacksQuestion(assignment, submission, id),
    );
    if (!begun) return [];
    return { ...aboutRow(row), exercise: begun.exercise, text: messages.earlierQuestion };
  });
}

/** Whether some student's grade is scaled, or is not the most that their work earns. */
export function hasGradeNotices(table: Table): boolean {
  return table.rows.some((row) => gradeNotices(table, row).length > 0);
}

export function noticesOf(table: Table): Notice[] {
  const { gradebook, rows } = table;
  const inQuestionFor = indexBy(editionsInQuestion(gradebook), ({ carriedBy }) => carriedBy);
  return [
    ...rows.flatMap((row) => gradeNotices(table, row).map((one) => ({ ...aboutRow(row), ...one }))),
    ...rows.flatMap((row) => noticesOn(row, gradebook.assignment, inQuestionFor)),
    ...namesakes(table),
  ];
}

/** The marks whose notices lack their reason, as after a reload. `explain` finds it again. */
export function marksToExplain({ assignment, submissions }: Gradebook): [Submission, Mark][] {
  return submissions.flatMap((submission) =>
    (submission.marks ?? [])
      .filter(({ trouble }) => trouble === 'stopped' || trouble === 'unchecked')
      .filter((mark) => verdictOf(assignment, submission, mark) === undefined)
      .map((mark): [Submission, Mark] => [submission, mark]),
  );
}
