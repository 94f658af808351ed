import { seededRandom } from '../../common/random.ts';
import type { Exercise } from '../../exercises/exercise.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Assignment } from '../assignment.ts';
import { type HandIn, startHandIn, withAttempt } from '../hand-in.ts';
import { ownVariantKey, type Student } from '../student.ts';

/** A made-up student's work: the exercises' own model answers and anticipated mistakes. */
export async function sampleWork(
  assignment: Assignment,
  exercises: readonly Exercise[],
  student: Student,
  at: Date,
  runCode: RunCode,
): Promise<HandIn> {
  const random = seededRandom(student.name);
  const skill = 0.45 + 0.55 * random.fraction();
  let handIn = startHandIn(assignment, student, at);
  for (const [index, exercise] of exercises.entries()) {
    // Each exercise is a little harder than the one before.
    const chance = skill * (1.1 - (0.6 * index) / exercises.length);
    const [rightAtOnce, rightLater, skips] = [chance, skill, 0.12 * (1 - chance)].map(
      (odds) => random.fraction() < odds,
    );
    if (skips) continue;
    const variant = exercise.variant(ownVariantKey(assignment, student.id, exercise.id));
    const mistakes = rightAtOnce ? [] : await variant.mistakes(runCode);
    const attempts = mistakes.length > 0 ? [random.pick(mistakes).answer] : [];
    if (attempts.length === 0 || rightLater) attempts.push((await variant.solve(runCode)).answer);
    for (const answer of attempts) {
      handIn = withAttempt(handIn, exercise.id, { answer, counts: true }, at);
    }
  }
  return handIn;
}
