// The version 1 samples are files as the first release wrote them.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkAll } from '../../../src/lib/classroom/grading/check.ts';
import { gradebookFormat, newGradebook } from '../../../src/lib/classroom/grading/gradebook.ts';
import { withIntake, withoutMarks } from '../../../src/lib/classroom/grading/import.ts';
import { editionsInQuestion } from '../../../src/lib/classroom/grading/other-editions.ts';
import { tableOf } from '../../../src/lib/classroom/grading/table.ts';
import { readHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { readVersionedText } from '../../../src/lib/common/versioned.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { ASSIGNMENT_FILE, assignment, GRADEBOOK_FILE, HAND_IN_FILE, handInText } from './frozen.ts';

const SLOW = { timeout: 60_000 };
const gradebook = readVersionedText(gradebookFormat, readFileSync(GRADEBOOK_FILE, 'utf8'));

function contentsOf(path) {
  const { format: _, version: __, ...contents } = JSON.parse(readFileSync(path, 'utf8'));
  return contents;
}

const marksIn = ({ submissions }) =>
  submissions.map(({ marks }) => marks.map(({ message: _, said: __, ...mark }) => mark));

test('an assignment, a hand-in and a gradebook open with all that they held', () => {
  expect(assignment).toEqual(contentsOf(ASSIGNMENT_FILE));
  expect(readHandIn(handInText)).toEqual(contentsOf(HAND_IN_FILE));
  const { submissions, refused, ...rest } = contentsOf(GRADEBOOK_FILE);
  expect(gradebook).toMatchObject(rest);
  expect(gradebook.submissions).toMatchObject(submissions.map(({ marks: _, ...one }) => one));
  expect(gradebook.refused).toHaveLength(refused.length);
  expect(marksIn(gradebook)).toEqual(marksIn({ submissions }));
});

test('checking a gradebook again gives the marks that it was saved with', SLOW, async () => {
  const again = await checkAll(withoutMarks(gradebook), runCode);
  expect(marksIn(again)).toEqual(marksIn(contentsOf(GRADEBOOK_FILE)));
  expect(again.gradeChanges).toBeUndefined();
});

test('a hand-in earns what it did, and raises no question', SLOW, async () => {
  const found = [{ path: 'work.json', handIn: readHandIn(handInText) }];
  const book = await checkAll(
    withIntake(newGradebook(assignment), { found, refused: [] }),
    runCode,
  );
  expect(tableOf(book).rows[0].counted.cells.map(({ points }) => points)).toEqual([1, 2, 0, 3, 0]);
  expect(editionsInQuestion(book)).toEqual([]);
});
