import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { LESSON, ownHandIn, RIGHT_ROOT, RIGHT_SUM, SHORT_SUM } from '../lib/classroom/own.ts';
import { scratchFile, stackbook } from './run-cli.ts';

const TEACHERS = 'test/formats/assignment-v3.json';
const STUDENTS = 'test/formats/assignment-for-students-v3.json';

function grade(first, ...options) {
  const handIns = [
    ownHandIn(1, { sum: RIGHT_SUM, root: RIGHT_ROOT, why: 'It shrinks.' }),
    ownHandIn(2, { sum: SHORT_SUM }),
  ].map((text) => scratchFile('work.json', text));
  const { status, stdout, stderr } = stackbook('grade', first, ...handIns, ...options);
  const totals = Papa.parse(stdout.trim(), { header: true }).data.map((row) => row.Total);
  return { status, totals, stderr };
}

const withLesson = (text) => grade(STUDENTS, '--lesson', scratchFile('digits.js', text));
const ONLY_WRITTEN = expect.stringMatching(/^1 written answer waits[^\n]*\n$/);

test('grades with the hidden tests of the teacher’s file, or of their lesson', () => {
  const graded = { status: 0, totals: ['5', '0.67'], stderr: ONLY_WRITTEN };
  expect(grade(TEACHERS)).toEqual(graded);
  expect(withLesson(LESSON)).toEqual(graded);
});

test('follows a lesson whose tests have changed, and says so', () => {
  const { totals, stderr } = withLesson(
    LESSON.replace('digitSum(987654);', 'digitSum(93);\ndigitSum(45);'),
  );
  expect(totals).toEqual(['5', '2']);
  expect(stderr).toMatch(/^A problem’s tests .*\n1 written answer waits.*\n$/);
});

test.each([
  [
    'the students’ copy',
    () => grade(STUDENTS),
    /for-students-v3\.json: .*needs the teacher’s file/,
  ],
  [
    'a lesson with another question',
    () => withLesson(LESSON.replace('2 + twice', '3 + twice')),
    /No lesson given .*“Digits”/,
  ],
  ['a lesson for an assignment', () => grade(scratchFile('digits.js', LESSON)), /with --lesson/],
  [
    'a lesson beside the teacher’s file',
    () => grade(TEACHERS, '--lesson', 'a.py'),
    /goes with the students’ copy/,
  ],
])('refuses %s', (_, run, why) => {
  expect(run()).toEqual({ status: 1, totals: [], stderr: expect.stringMatching(why) });
});
