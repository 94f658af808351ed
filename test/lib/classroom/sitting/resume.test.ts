import { expect, test } from 'vitest';
import {
  readHandIn,
  startHandIn,
  withAttempt,
  workOn,
} from '../../../../src/lib/classroom/hand-in.ts';
import { resumeSitting } from '../../../../src/lib/classroom/sitting/resume.ts';
import { tallyOf, withScoredAttempt } from '../../../../src/lib/classroom/sitting/sitting.ts';
import { runCode } from '../../../../src/lib/sandbox/node.ts';
import { assignment, handInText, student } from '../frozen.ts';

const CODE = 'hanoi-recursion/mend';
const LATER = new Date('2030-01-01T00:00:00Z');
const fromSchool = readHandIn(handInText);
const rightCode = workOn(fromSchool, CODE).answer;

test('a later, worse answer from another device becomes the draft, and the best still counts', async () => {
  const attempt = { answer: 'oops', counts: true };
  const fromHome = withAttempt(startHandIn(assignment, student, LATER), CODE, attempt, LATER);
  const sitting = await resumeSitting(assignment, [fromHome, fromSchool], runCode);
  expect(tallyOf(sitting)).toMatchObject({ points: 6, maxPoints: 10, answered: 4 });
  expect(workOn(sitting.handIn, CODE)).toMatchObject({ answer: rightCode, draft: 'oops' });

  const practised = withScoredAttempt(sitting, CODE, { answer: 'worse', score: 0 }, LATER);
  expect(tallyOf(practised).points).toBe(6);
  expect(workOn(practised.handIn, CODE).answer).toBe(rightCode);
});

test('a classmate’s work under another id resumes as nothing', async () => {
  const copied = { ...fromSchool, student: { name: 'Student 02', id: '007402' } };
  expect((await resumeSitting(assignment, [copied], runCode)).scores).toEqual({});
});
