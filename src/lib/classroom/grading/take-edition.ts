import type { Assignment, Questions } from '../assignment.ts';
import { isSameEdition } from '../differences.ts';
import {
  allQuestionsOf,
  findQuestions,
  isNewer,
  questionsKey,
  remembering,
  withoutEarlier,
} from '../editions.ts';
import { ownQuestionsOf } from '../own-items.ts';
import type { Decisions } from './decisions.ts';
import { listingChanges, notingGrades } from './grade-changes.ts';
import type { Gradebook, Submission } from './gradebook.ts';
import { markedAgainst } from './marked-against.ts';
import { withOtherEdition } from './other-editions.ts';
import { pointsFor } from './score.ts';
import { isTeachersCopy, requireTeachersCopy, withTeachersQuestions } from './teachers-copy.ts';

/** All that a submission's marks depend on, besides its answers. */
function allMarkedAgainst(assignment: Assignment, submission: Submission): string {
  return submission.work
    .filter(({ exercise }) => assignment.exercises.some(({ id }) => id === exercise))
    .map(({ exercise }) => markedAgainst(assignment, submission, exercise))
    .join();
}

/** Has each score that the teacher set say what it was out of, where that is about to change. */
function withScalesNoted(before: Gradebook, after: Gradebook): Decisions {
  const students = before.decisions.students.map((student) => ({
    ...student,
    overrides: student.overrides.map((override) => {
      const outOf = pointsFor(before, override.of);
      return outOf === pointsFor(after, override.of) ? override : { outOf, ...override };
    }),
  }));
  return { ...before.decisions, students };
}

/** Only the submissions whose questions or tests this changes need checking again. */
function gradedBy(gradebook: Gradebook, assignment: Assignment): Gradebook {
  const before = gradebook.assignment;
  const submissions = gradebook.submissions.map((one) => {
    // Older gradebooks say only whether a hand-in's copy had their own questions.
    const named = one.otherEdition ? one : { edition: questionsKey(before), ...one };
    const isSame = allMarkedAgainst(before, one) === allMarkedAgainst(assignment, named);
    return isSame ? named : { ...named, marks: null };
  });
  const after = { ...notingGrades(gradebook), assignment, submissions };
  return listingChanges({ ...after, decisions: withScalesNoted(gradebook, after) });
}

const settled = (gradebook: Gradebook, edition: Assignment): Gradebook =>
  withOtherEdition(gradebook, edition, () => ({ isSettled: true }));

/** Makes an edition the latest. The one that it replaces is listed, as a way back. */
export function withAssignment(gradebook: Gradebook, assignment: Assignment): Gradebook {
  requireTeachersCopy(assignment);
  const latest = remembering(assignment, allQuestionsOf(gradebook.assignment));
  const listed = settled(gradedBy(gradebook, latest), gradebook.assignment);
  const otherEditions = listed.otherEditions?.filter(
    (one) => !isSameEdition(one.assignment, assignment),
  );
  return { ...listed, otherEditions };
}

/** The teacher's word on whether answers to an edition are marked against its own questions. */
export function withEditionAccepted(
  gradebook: Gradebook,
  edition: Assignment,
  isTheirs: boolean,
): Gradebook {
  const { assignment } = gradebook;
  const others = (assignment.earlier ?? []).filter(
    (one) => questionsKey(one) !== questionsKey(edition),
  );
  const trusted = isTeachersCopy(edition) ? edition : withTeachersQuestions(assignment, edition);
  const earlier = isTheirs ? [trusted, ...others] : others;
  return settled(gradedBy(gradebook, remembering(withoutEarlier(assignment), earlier)), edition);
}

/** The teacher wants nothing of an edition, and is not asked about it again. */
export function withEditionDeclined(gradebook: Gradebook, edition: Assignment): Gradebook {
  return settled(gradebook, edition);
}

const countHeld = (questions: Questions): number =>
  ownQuestionsOf(questions).filter((one) => 'question' in one).length;

/**
 * Takes in an edition that is known to be the teacher's, unless they have ruled on it here. It
 * gives the very same gradebook where there is nothing to take in.
 */
export function withOwnEdition(gradebook: Gradebook, own: Assignment): Gradebook {
  if (!isTeachersCopy(own)) return gradebook;
  const { assignment } = gradebook;
  // A ruling on a students' copy is none on the teacher's, which has more in it.
  const otherEditions =
    gradebook.otherEditions?.filter((one) => isTeachersCopy(one.assignment)) ?? [];
  const ruledOn = otherEditions.filter((one) => one.isSettled).map((one) => one.assignment);
  if (ruledOn.some((one) => isSameEdition(one, own) && !isNewer(own, one))) return gradebook;
  if (isNewer(own, assignment)) return withAssignment(gradebook, own);

  const unknown = allQuestionsOf(own).filter((questions) => {
    const key = questionsKey(questions);
    const known = findQuestions(assignment, key);
    if (known) return countHeld(questions) > countHeld(known);
    return !ruledOn.some((one) => questionsKey(one) === key);
  });
  const book =
    unknown.length > 0 ? gradedBy(gradebook, remembering(assignment, unknown)) : gradebook;
  const known = [assignment, ...otherEditions.map((one) => one.assignment)];
  if (known.some((one) => isSameEdition(one, own))) return book;
  // Where neither says that it is the later, the teacher is asked.
  return withOtherEdition(book, own, () => ({ isSettled: isNewer(assignment, own) }));
}
