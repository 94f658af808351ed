import type { Prose } from '../../exercises/exercise.ts';
import type { Assignment } from '../assignment.ts';
import type { Mark, Submission } from './gradebook.ts';
import { markedAgainst } from './marked-against.ts';
import { messages } from './messages.ts';

// A gradebook stores scores and codes. The words of a verdict are remembered here while the page
// or the command runs, and after that `explain` finds them again by checking the answer.

interface Remembered {
  readonly score: number;
  readonly message: Prose;
}

const remembered = new Map<string, Remembered>();

function keyOf(assignment: Assignment, submission: Submission, exercise: string): string {
  return [assignment.id, markedAgainst(assignment, submission, exercise), submission.key].join(
    '\n',
  );
}

export function rememberVerdict(
  assignment: Assignment,
  submission: Submission,
  { exercise, score }: Mark,
  message: Prose,
): void {
  remembered.set(keyOf(assignment, submission, exercise), { score, message });
}

/** The words for a mark, if they are at hand. They never contradict its score without saying so. */
export function verdictOf(
  assignment: Assignment,
  submission: Submission,
  mark: Mark,
): Prose | undefined {
  if (mark.said !== undefined) return mark.said;
  const found = remembered.get(keyOf(assignment, submission, mark.exercise));
  if (!found || found.score === mark.score) return found?.message;
  return messages.markedOtherwise(found.message);
}
