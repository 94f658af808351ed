import { isOwnId } from '../../problems/lesson.ts';
import type { Assignment, Questions } from '../assignment.ts';
import {
  allQuestionsOf,
  changesOwnQuestion,
  findQuestions,
  firstAllowing,
  questionsKey,
  remembering,
  stillSets,
  withoutEarlier,
} from '../editions.ts';
import { type AnswerRecord, type HandIn, recordOf } from '../hand-in.ts';
import { withholding } from '../own-items.ts';
import { versionsOf } from './versions.ts';

/** Moves work to another edition. What has been begun keeps the question that was shown. */
export function inEdition(handIn: HandIn, assignment: Assignment): HandIn {
  const stillShown: Questions[] = [];
  const endsPractice = handIn.assignment.mode === 'practice' && assignment.mode === 'graded';
  const work = handIn.work.map(({ edition, ...record }): AnswerRecord => {
    const shown = findQuestions(handIn.assignment, edition) ?? handIn.assignment;
    const { language } = shown;
    const spelledOut = {
      ...record,
      ...(record.answer !== undefined && { language: record.language ?? language }),
      ...(record.first !== undefined && { firstLanguage: record.firstLanguage ?? language }),
      ...(record.draft !== undefined && { draftLanguage: record.draftLanguage ?? language }),
      ...(endsPractice && record.attempts > 0 && { practiceAttempts: record.attempts }),
    };
    const isOwn = isOwnId(record.exercise);
    // A draft in a language that is no longer set needs an edition to be checked against.
    for (const version of isOwn ? [] : versionsOf(record, language)) {
      const known = [assignment, shown, ...allQuestionsOf(handIn.assignment)];
      stillShown.push(firstAllowing(known, version.language) ?? assignment);
    }
    const isSame = isOwn
      ? !changesOwnQuestion(assignment, shown, record.exercise)
      : stillSets(assignment, shown);
    if (isSame) return spelledOut;
    stillShown.push(shown);
    return { ...spelledOut, edition: questionsKey(shown) };
  });
  const carried = remembering(withoutEarlier(assignment), stillShown);
  const earlier = carried.earlier?.map((one) =>
    withholding(one, (id) => recordOf({ work }, id)?.edition === questionsKey(one)),
  );
  return { ...handIn, work, assignment: { ...carried, ...(earlier && { earlier }) } };
}
