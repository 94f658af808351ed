import type { VariantKey } from '../exercises/exercise.ts';
import { type Assignment, languagesOf, type Questions } from './assignment.ts';
import { allQuestionsOf, findQuestions } from './editions.ts';
import { type HandIn, recordOf } from './hand-in.ts';
import { idsBuiltOn } from './own-items.ts';
import { ownSeed } from './student.ts';

/** A hand-in, or a gradebook's submission, which names the edition that its hand-in carried. */
export type StudentsWork = Pick<HandIn, 'student' | 'work'> & { readonly edition?: string };

/** The questions that a student says they were shown, if `assignment` has or had them. */
export function questionsShown(
  assignment: Assignment,
  own: StudentsWork,
  exerciseId: string,
): Questions | undefined {
  return findQuestions(assignment, recordOf(own, exerciseId)?.edition ?? own.edition);
}

/** For a problem that builds on others: the student's answers to those, as they are graded. */
export function answersBuiltOn(
  assignment: Assignment,
  own: StudentsWork,
  exerciseId: string,
): Pick<VariantKey, 'answers'> {
  const ids = idsBuiltOn(assignment, exerciseId);
  if (ids.length === 0) return {};
  return { answers: Object.fromEntries(ids.map((id) => [id, recordOf(own, id)?.answer])) };
}

/**
 * What `exercise.variant` takes to make the question that a stored answer was given to. Only what
 * `assignment` allows, or once allowed, is believed: any other claim gets its present question.
 */
export function answeredVariantKey(
  assignment: Assignment,
  own: StudentsWork,
  exerciseId: string,
  part: 'answer' | 'first' = 'answer',
): VariantKey {
  const questions = questionsShown(assignment, own, exerciseId) ?? assignment;
  const record = recordOf(own, exerciseId);
  const isFirst = part === 'first' && record?.first !== undefined;
  const claimed = isFirst ? record.firstLanguage : record?.language;
  // A first attempt earns nothing, and may be from an edition before that of the answer.
  const allowed = (isFirst ? allQuestionsOf(assignment) : [questions]).flatMap(languagesOf);
  return {
    seed: ownSeed(assignment, own.student.id, exerciseId),
    language: allowed.find((one) => one === claimed) ?? questions.language,
    settings: questions.custom,
    ...answersBuiltOn(assignment, own, exerciseId),
  };
}
