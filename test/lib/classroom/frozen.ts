import { readFileSync } from 'node:fs';
import { readAssignment } from '../../../src/lib/classroom/assignment.ts';
import {
  handInToFile,
  readHandIn,
  startHandIn,
  withAttempt,
} from '../../../src/lib/classroom/hand-in.ts';

export const ASSIGNMENT_FILE = 'test/formats/assignment-v1.json';
/** Right, right, wrong, right at the second attempt, and unanswered: 1 + 2 + 0 + 3 + 0 of 10. */
export const HAND_IN_FILE = 'test/formats/hand-in-v1.json';
export const GRADEBOOK_FILE = 'test/formats/gradebook-v1.json';
export const CODE_FILE = 'test/formats/hand-in-code-v1.txt';
/** Student 01 has 6 of 10 and is excused; Student 02, under a mistyped id, has nothing and 5 of 5. */
export const CLASS_FILE = 'test/formats/class-v1.json';

export const assignment = readAssignment(readFileSync(ASSIGNMENT_FILE, 'utf8'));
export const handInText = readFileSync(HAND_IN_FILE, 'utf8');
export const { student } = readHandIn(handInText);

/** Right for the frozen hand-in's student, whose variant names the function. */
export const PYTHON_ANSWER = `def send_tower(count, source, target, spare):
    if count > 0:
        send_tower(count - 1, source, spare, target)
        move_disc(source, target)
        send_tower(count - 1, spare, target, source)`;

/** The text of a hand-in that answers the programming exercise alone. */
export function programFile(who, answer, set = assignment, at = new Date('2027-03-01T12:00:00Z')) {
  const handIn = startHandIn(set, who, at);
  return handInToFile(
    withAttempt(handIn, 'hanoi-recursion/mend', { answer, counts: true }, at),
    at,
  );
}
