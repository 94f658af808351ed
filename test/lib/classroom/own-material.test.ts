import { describe, expect, test } from 'vitest';
import {
  assignmentFileName,
  assignmentToFile,
  readAssignment,
} from '../../../src/lib/classroom/assignment.ts';
import { differencesBetween } from '../../../src/lib/classroom/differences.ts';
import { nextEdition, questionsKey } from '../../../src/lib/classroom/editions.ts';
import { gradebookFormat } from '../../../src/lib/classroom/grading/gradebook.ts';
import { handInToFile, readHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { withVersions } from '../../../src/lib/classroom/in-progress/answering.ts';
import { inEdition } from '../../../src/lib/classroom/in-progress/change-edition.ts';
import {
  inProgressFormat,
  startProgress,
} from '../../../src/lib/classroom/in-progress/progress.ts';
import {
  canGradeFrom,
  loadAssigned,
  studentsCopy,
  testsKey,
} from '../../../src/lib/classroom/own-material.ts';
import { answeredVariantKey } from '../../../src/lib/classroom/shown.ts';
import { InputError } from '../../../src/lib/common/input-error.ts';
import { readVersionedText } from '../../../src/lib/common/versioned.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { student } from './frozen.ts';
import { IDS, RIGHT_ROOT, SECRETS, SHORT_SUM, sample, teachersCopy } from './own.ts';

const NOW = new Date('2027-03-02T12:00:00Z');
const SLOW = { timeout: 60_000 };
const teachers = teachersCopy();
const students = studentsCopy(teachers);
const rewritten = (from, to) => readAssignment(assignmentToFile(teachers).replaceAll(from, to));

async function scoreOf(assignment, handIn, id, answer) {
  const exercise = await loadAssigned(assignment, id, handIn);
  const variant = exercise.variant(answeredVariantKey(assignment, handIn, id));
  return (await variant.check(answer, runCode)).score;
}

describe('the students’ copy', () => {
  test('has no solution, hidden test, notebook or item that is not set', () => {
    expect(assignmentToFile(teachers)).toMatch(SECRETS);
    expect(assignmentToFile(students)).not.toMatch(SECRETS);
    expect(assignmentToFile(students)).not.toContain('spare');
    expect(students).toEqual(readAssignment(sample('assignment-for-students-v3.json')));
    expect(studentsCopy(students)).toEqual(students);
  });

  test('has the solutions only in practice, and only by choice', () => {
    const has = (changes) =>
      JSON.stringify(studentsCopy({ ...teachers, ...changes })).includes('secretRest');
    expect(has({ mode: 'practice' })).toBe(false);
    expect(has({ givesSolutions: true })).toBe(false);
    expect(has({ mode: 'practice', givesSolutions: true })).toBe(true);
  });

  test('is the teacher’s edition, but is named apart and cannot be graded from', () => {
    expect(differencesBetween(teachers, students)).toEqual([]);
    expect(questionsKey(students)).toBe(questionsKey(teachers));
    expect([teachers, students].map(canGradeFrom)).toEqual([true, false]);
    expect(assignmentFileName(teachers)).toMatch(/TEACHER-ONLY/);
    expect(assignmentFileName(students)).toMatch(/for-students/);
  });

  test('of the book’s exercises alone is the assignment itself', () => {
    const plain = readAssignment(sample('assignment-v2.json'));
    expect(studentsCopy(plain)).toEqual(plain);
    expect(canGradeFrom(plain)).toBe(true);
  });
});

test(
  'the version 3 samples open, and a problem runs on the student’s earlier answer',
  SLOW,
  async () => {
    const handIn = readHandIn(sample('hand-in-v3.json'));
    expect(readVersionedText(inProgressFormat, sample('sitting-v3.json')).handIn).toEqual(handIn);
    const book = readVersionedText(gradebookFormat, sample('gradebook-v3.json'));
    expect([book.assignment, book.submissions[0].work]).toEqual([teachers, handIn.work]);
    expect(await scoreOf(teachers, handIn, IDS.root, RIGHT_ROOT)).toBe(1);
    expect(await scoreOf(teachers, { ...handIn, work: [] }, IDS.root, RIGHT_ROOT)).toBeLessThan(1);
    expect(await scoreOf(students, handIn, IDS.sum, SHORT_SUM)).toBe(1);
    expect(await scoreOf(teachers, handIn, IDS.sum, SHORT_SUM)).toBeLessThan(1);
  },
);

describe('an edit', () => {
  test('of a hidden test is a new edition, with the same questions', () => {
    const edited = rewritten('987654', '456789');
    expect(differencesBetween(teachers, edited)).toEqual(['problems']);
    expect(questionsKey(edited)).toBe(questionsKey(teachers));
    expect(testsKey(edited, IDS.sum)).not.toBe(testsKey(teachers, IDS.sum));
  });

  test('of a function leaves a begun question as it was, for student and teacher', async () => {
    const edited = nextEdition(rewritten('2 + twice', '3 + twice'), [teachers], NOW);
    expect(differencesBetween(teachers, edited)).toContain('questions');
    const fresh = startProgress(students, student, NOW);
    const draft = [{ answer: '4', language: 'typescript' }];
    const begun = withVersions(fresh, { id: IDS.twice, kind: 'predict' }, draft, NOW);
    const moved = ({ handIn }) =>
      readHandIn(handInToFile(inEdition(handIn, studentsCopy(edited)), NOW));
    const listing = async (assignment, handIn) =>
      (await loadAssigned(assignment, IDS.twice, handIn)).variant({ seed: '', language: 'python' })
        .listing;
    expect(await listing(moved(begun).assignment, moved(begun))).toContain('2 + twice');
    expect(await listing(edited, moved(begun))).toContain('2 + twice');
    expect(await listing(edited, moved(fresh))).toContain('3 + twice');
  });

  test('that drops a question takes its function out of links and hand-ins', () => {
    const giving = {
      ...teachers,
      exercises: [...teachers.exercises, { id: IDS.spare, points: 1 }],
    };
    const edited = nextEdition({ ...teachers, custom: { discs: 4 } }, [giving], NOW);
    const given = readAssignment(assignmentToFile(studentsCopy(edited)));
    expect(JSON.stringify(given)).not.toMatch(SECRETS);
    expect(given.earlier.map(questionsKey)).toEqual([questionsKey(giving)]);
    const draft = [{ answer: '4', language: 'python' }];
    const fresh = startProgress(studentsCopy(giving), student, NOW);
    const { handIn } = withVersions(fresh, { id: IDS.book, kind: 'predict' }, draft, NOW);
    expect(JSON.stringify(handIn)).toMatch(SECRETS);
    expect(JSON.stringify(inEdition(handIn, given))).not.toMatch(SECRETS);
  });
});

const partOf = (data, name) => data.own[0].parts.find((one) => one.name === name);

test.each([
  [/does not hold it/, (data) => data.exercises.push({ id: 'own-abc/none', points: 1 })],
  [/one id/, (data) => data.own.push(data.own[0])],
  [/letters and digits/, (data) => Object.assign(data.own[0], { id: '../hanoi' })],
  [/which is not set/, (data) => data.exercises.shift()],
  [/one name/, (data) => Object.assign(partOf(data, 'spare'), { name: 'why' })],
  [/needs a call/, (data) => Object.assign(partOf(data, 'spare'), { inputs: [] })],
  [/miscounted/, (data) => Object.assign(partOf(data, 'digitSum'), { hiddenCount: 5 })],
  [/not a problem above/, (data) => Object.assign(partOf(data, 'root'), { buildsOn: ['root'] })],
  [/from 1 to 2000000/, (data) => Object.assign(partOf(data, 'root'), { steps: 1e12 })],
])('a malformed lesson is refused: %s', (reason, damage) => {
  const data = JSON.parse(sample('assignment-v3.json'));
  damage(data);
  expect(() => readAssignment(JSON.stringify(data))).toThrow(reason);
  expect(() => readAssignment(JSON.stringify(data))).toThrow(InputError);
});
