import { readFileSync } from 'node:fs';
import { assignmentToFile, readAssignment } from '../../../src/lib/classroom/assignment.ts';
import { nextEdition } from '../../../src/lib/classroom/editions.ts';
import { handInToFile, startHandIn, withAttempt } from '../../../src/lib/classroom/hand-in.ts';
import { studentsCopy } from '../../../src/lib/classroom/own-material.ts';

/** The lesson of `assignment-v3.json`. Only `twice` is a question's function. */
export const LESSON = `// %% [markdown]
// # Digits
//
// A number has digits.

// %%
function twice(n) {
  if (n === 0) return 0;
  return 2 + twice(n - 1);
}

// %% [markdown]
// ## Add the digits

// %% role="problem" points="2"
function digitSum(n) {
  // BEGIN SOLUTION
  const secretRest = Math.floor(n / 10);
  return n < 10 ? n : (n % 10) + digitSum(secretRest);
  // END SOLUTION
}

// %% role="tests"
digitSum(7);
digitSum(12);
// BEGIN HIDDEN TESTS
digitSum(987654);
// END HIDDEN TESTS

// %% [markdown]
// ## Down to one digit

// %% role="problem" points="3"
function root(n) {
  // BEGIN SOLUTION
  return n < 10 ? n : root(digitSum(n));
  // END SOLUTION
}

// %% role="tests"
root(99);

// %% role="question" asks="result"
for (let n = 2; n < 9; n++) twice(n);

// %% role="question" asks="result" name="spare"
digitSum(345);

// %% [markdown] role="written" name="why"
// Why does it end?
//
// BEGIN SOLUTION
// The secret reason.
// END SOLUTION
`;

export const IDS = {
  sum: 'own-abc/digitSum',
  root: 'own-abc/root',
  twice: 'own-abc/twice-result',
  spare: 'own-abc/spare',
  why: 'own-abc/why',
  book: 'hanoi-recursion/after-the-return',
};
export const SECRETS = /secretRest|987654|secret reason|root\(digitSum/;
export const RIGHT_SUM =
  'function digitSum(n) { return [...String(n)].reduce((a, b) => a + +b, 0); }';
/** It passes the visible tests alone. */
export const SHORT_SUM = 'function digitSum(n) { return (n % 10) + Math.floor(n / 10); }';
export const RIGHT_ROOT = 'function root(n) { while (n > 9) n = digitSum(n); return n; }';

export const sample = (name) => readFileSync(`test/formats/${name}`, 'utf8');
export const teachersCopy = () => readAssignment(sample('assignment-v3.json'));

/** The teacher's next edition, with some text replaced throughout. */
export function editedCopy(from, to, before = teachersCopy()) {
  const edited = readAssignment(assignmentToFile(before).replaceAll(from, to));
  return nextEdition(edited, [before], new Date('2027-03-02T12:00:00Z'));
}

/** The text of a hand-in from “Student 01”, or whichever. `answers` go by the keys of `IDS`. */
export function ownHandIn(number, answers, { copy = studentsCopy(teachersCopy()), day = 1 } = {}) {
  const at = new Date(`2027-03-0${day}T12:00:00Z`);
  const handIn = Object.entries(answers).reduce(
    (work, [name, answer]) => withAttempt(work, IDS[name], { answer, counts: true }, at),
    startHandIn(copy, { name: `Student 0${number}`, id: `s0${number}` }, at),
  );
  return handInToFile(handIn, at);
}
