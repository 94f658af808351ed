import type { Assignment } from '../assignment.ts';
import { describeDifferences, differencesBetween, isSameEdition } from '../differences.ts';
import {
  findQuestions,
  isNewer,
  questionsKey,
  withoutEarlier,
  withQuestions,
} from '../editions.ts';
import type { HandIn } from '../hand-in.ts';
import { hasOwnMaterial } from '../own-material.ts';
import type { Gradebook, OtherEdition } from './gradebook.ts';
import { messages } from './messages.ts';
import { asCarried, isTeachersCopy } from './teachers-copy.ts';

// A student can edit the copy that a hand-in carries, so an edition that the gradebook does not
// know is only listed, until the teacher says whether it is theirs.

/** Whether answers to an edition's questions are marked against those questions. */
export function isAccepted(assignment: Assignment, other: Assignment): boolean {
  return findQuestions(assignment, questionsKey(other)) !== undefined;
}

/** Whether a grade could depend on the teacher's word about an edition. */
function isInQuestion(assignment: Assignment, other: Assignment): boolean {
  if (!isAccepted(assignment, other)) return true;
  if (isNewer(assignment, other)) return false;
  // An edit of hidden tests shows in a students' copy only by its date.
  if (hasOwnMaterial(assignment) && isNewer(other, assignment)) return true;
  const differences = differencesBetween(assignment, other);
  const terms = ['added', 'dropped', 'points', 'due', 'problems'] as const;
  return terms.some((kind) => differences.includes(kind));
}

export function whyInQuestion(assignment: Assignment, other: Assignment): string {
  return describeDifferences(assignment, other) || messages.laterEdition;
}

/** The editions in a hand-in to ask about: its copy, and any that its answers were begun in. */
export function editionsToAskAbout(assignment: Assignment, handIn: HandIn): Assignment[] {
  const begunIn = (handIn.assignment.earlier ?? [])
    .filter((one) => handIn.work.some(({ edition }) => edition === questionsKey(one)))
    .map((questions) => withQuestions(assignment, questions));
  return [withoutEarlier(handIn.assignment), ...begunIn]
    .map((one) => asCarried(one, assignment))
    .filter((one) => isInQuestion(assignment, one));
}

/** Lists an edition, or changes what is listed about it. */
export function withOtherEdition(
  gradebook: Gradebook,
  assignment: Assignment,
  change: (listed: OtherEdition) => Partial<OtherEdition>,
): Gradebook {
  const all = gradebook.otherEditions ?? [];
  // A students' copy looks like each of the teacher's editions that differ only in what is hidden.
  const isAlike = (other: Assignment): boolean =>
    isTeachersCopy(other) === isTeachersCopy(assignment) && isSameEdition(other, assignment);
  const old = all.find((one) => isAlike(one.assignment));
  const listed = old ?? { assignment: withoutEarlier(assignment), isSettled: false, carriedBy: [] };
  const changed = { ...listed, ...change(listed) };
  const otherEditions = old ? all.map((one) => (one === old ? changed : one)) : [...all, changed];
  return { ...gradebook, otherEditions };
}

/** Those that wait for the teacher's word. */
export function editionsInQuestion({ assignment, otherEditions = [] }: Gradebook): OtherEdition[] {
  return otherEditions.filter((one) => !one.isSettled && isInQuestion(assignment, one.assignment));
}

/** Those that the teacher made or has ruled on, besides the one that the gradebook goes by. */
export function settledEditions({ assignment, otherEditions = [] }: Gradebook): Assignment[] {
  const listed = otherEditions.filter((one) => one.isSettled).map((one) => one.assignment);
  const remembered = (assignment.earlier ?? [])
    .filter((questions) => !listed.some((one) => questionsKey(one) === questionsKey(questions)))
    .map((questions) => withQuestions(assignment, questions));
  return [...listed, ...remembered];
}
