import { readFileSync } from 'node:fs';
import { readAssignment } from '../../../src/lib/classroom/assignment.ts';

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
