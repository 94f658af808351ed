// A problem runs on the student's answers to those that it builds on, so its score follows them.

import type { RunCode } from '../../sandbox/run-code.ts';
import { type HandIn, recordOf } from '../hand-in.ts';
import { idsBuiltOn } from '../own-items.ts';
import { loadAssigned } from '../own-material.ts';
import { answeredVariantKey } from '../shown.ts';
import type { AssignmentProgress } from './progress.ts';

const answersTo = (handIn: HandIn, ids: readonly string[]): string =>
  JSON.stringify(ids.map((id) => recordOf(handIn, id)?.answer));

/** The answered problems that build on an answer which has changed. */
export function outdatedBy(
  before: HandIn,
  { handIn: after, scores }: AssignmentProgress,
): string[] {
  const { assignment } = after;
  const hasAnswer = (id: string): boolean => recordOf(after, id)?.answer !== undefined;
  return assignment.exercises.flatMap(({ id }) => {
    const earlier = idsBuiltOn(assignment, id);
    const isOutdated = answersTo(before, earlier) !== answersTo(after, earlier);
    // A learning platform may have had room for an answer's score alone.
    const isWhole = earlier.every((one) => hasAnswer(one) || !(one in scores));
    return isOutdated && isWhole && hasAnswer(id) ? id : [];
  });
}

/**
 * Scores an answer as the gradebook will, and counts no attempt. The change that it gives does nothing
 * if an answer has been replaced meanwhile.
 */
export async function checkAgain(
  handIn: HandIn,
  id: string,
  runCode: RunCode,
): Promise<(progress: AssignmentProgress) => AssignmentProgress> {
  const { assignment } = handIn;
  const exercise = await loadAssigned(assignment, id, handIn);
  const variant = exercise.variant(answeredVariantKey(assignment, handIn, id));
  const { score } = await variant.check(recordOf(handIn, id)?.answer ?? '', runCode);
  const ids = [...idsBuiltOn(assignment, id), id];
  return (progress) =>
    answersTo(progress.handIn, ids) === answersTo(handIn, ids)
      ? { ...progress, scores: { ...progress.scores, [id]: score } }
      : progress;
}
