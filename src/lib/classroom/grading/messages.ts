import { allOf, counted, plural } from '../../common/counted.ts';
import type { Questions } from '../assignment.ts';
import { messages as editions } from '../messages.ts';
import type { Override } from './decisions.ts';
import type { GradeChange, Submission } from './gradebook.ts';
import type { Doubt } from './match.ts';
import type { Flag, Row } from './table.ts';

export function nameAndId({ name, id }: { name: string; id: string }): string {
  return name && id ? `${name} (${id})` : name || id;
}

const doubts: Record<Doubt, (submission: Submission) => string> = {
  'unknown-id': () => 'This id is not on the roster.',
  'shared-id': () => 'Several students on the roster have this id.',
  'other-name': () => 'This id belongs to a student with another name.',
  'other-sender': ({ sender }) => `The platform says that “${sender?.name}” sent this file.`,
};

const flags: Record<Flag, (row: Row) => string> = {
  unmatched: () => 'Unmatched',
  excused: () => 'Excused',
  missing: () => 'Missing',
  refused: () => 'File refused',
  late: (row) => `${counted(row.counted.daysLate, 'day')} late`,
  doubled: ({ scores }) => counted(scores.length, 'hand-in'),
  extended: () => 'Extension',
  unmarked: () => 'To mark',
};

type Share = Pick<Override, 'points' | 'outOf'>;
const share = ({ points, outOf }: Share): string => `${points} out of ${outOf}`;

export const messages = {
  doubts,
  flags,
  studentsCopy: (title: string): string =>
    `This is the students’ copy of “${title}”, which has no hidden tests and which a student could edit. Grading needs the teacher’s file, whose name ends in “TEACHER-ONLY.assignment.json”.`,
  holdsStudentsCopy: 'it is the students’ copy, and grading needs the teacher’s.',
  noLessonFor: (title: string): string =>
    `No lesson given has what was set from “${title}”, with its questions as the students got them. Give the lesson as it was when you shared it, or the teacher’s assignment file.`,
  testsEdited:
    'A problem’s tests or starter have changed since the students’ copy was made. Grades follow the lesson.',
  laterEdition: 'It is dated later, so its hidden tests may differ.',
  lacksQuestion: (number: number): string =>
    `Your copy does not have the question that they were shown for exercise ${number}, so the answer was marked against the present one. Grade with the teacher’s file of that edition.`,
  earlierQuestion:
    'It answers a question from a function as it was before an edit, and was marked against that.',
  toMark: (count: number): string =>
    `${counted(count, 'written answer')} ${plural(count, 'waits', 'wait')} to be marked by hand, so some grades are not final.`,
  answerChanged: (what: string): string =>
    `The written answer to ${what} has changed since you marked it. Your points stand until you look again.`,
  laterAnswer: (what: string): string =>
    `A later hand-in, which does not count, has another written answer to ${what}.`,
  notOwnAnswer: 'This answer was given under another id, so it earns nothing.',
  notOwnHandIn: 'It holds answers that were given under another id. They earn nothing.',
  otherEdition:
    'Its copy of the assignment has other exercises or settings. It was graded against yours.',
  editionInQuestion: (differences: string): string =>
    `It carries an edition that you have not accepted, so it was graded against yours. ${differences} If it is yours, grade with its file, or answer the gradebook’s question “Is this edition yours?”`,
  earlierEdition: (questions: Questions): string =>
    `It has answers to another edition of yours (${editions.questions(questions).join(', ')}), which were marked against that edition’s questions.`,
  neverSet: (numbers: readonly number[]): string =>
    `Its edition did not set ${plural(numbers.length, 'exercise')} ${allOf(numbers.map(String))}.`,
  gradeChanged: ({ from, to }: GradeChange): string =>
    to === null
      ? `The grade was ${from}, and now there is none.`
      : `The grade ${to < from ? 'fell' : 'rose'} from ${from} to ${to}.`,
  earlierIsBetter: (counts: number, best: number): string =>
    `The latest hand-in counts, and earns ${counts}. An earlier one earns ${best}.`,
  exercise: (number: number): string => `exercise ${number}`,
  total: 'the total',
  scaled: (what: string, given: Share, now: Share): string =>
    `You gave ${share(given)} for ${what}. Its points have changed, so that counts as ${share(now)}.`,
  hidesBetter: (what: string, given: number, earns: number): string =>
    `Your own ${given} for ${what} counts, though the work handed in earns ${earns}.`,
  gaveName: (name: string): string => `The id matches, but the student gave the name “${name}”.`,
  sentBy: (name: string): string => `The platform says that “${name}” sent it.`,
  namesake: (id: string): string =>
    `The same name was also handed in under the id ${id}. One of them may be mistyped.`,
  stopped: (number: number, why: string): string =>
    `The program for exercise ${number} reached a limit and was stopped. ${why}`.trim(),
  unchecked: (number: number, why: string): string =>
    `Exercise ${number}: ${why || 'This answer could not be checked.'}`,
  markedOtherwise: (today: string): string =>
    `The mark stands as it was given. Checked again now, this answer would score differently: ${today}`,
  checkFailed: (cause: string): string => `This answer could not be checked (${cause}).`,
  engineFailed: (cause: string): string =>
    `Checking stopped, because the part that runs programs did not load: ${cause}`,
};
