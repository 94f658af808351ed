import { expect, test } from 'vitest';
import {
  assignmentOf,
  emptyDraft,
  withExercise,
  withSet,
} from '../../../../src/lib/classroom/assign/draft.ts';
import {
  withOwnChosen,
  withOwnLesson,
  wouldLose,
} from '../../../../src/lib/classroom/assign/own-draft.ts';
import { givenByQuestions } from '../../../../src/lib/classroom/given-away.ts';
import { IDS, teachersCopy } from '../own.ts';

const [lesson] = teachersCopy().own;
const chosen = withOwnChosen(emptyDraft('python'), lesson);
const changed = (change) => ({ ...lesson, parts: lesson.parts.flatMap(change) });

test('choosing a lesson sets all of it, at its own points and under its title', () => {
  const { title, lessons, exercises } = assignmentOf(chosen, [], 'UTC');
  expect([title, lessons]).toEqual([lesson.title, ['own-abc']]);
  expect(exercises.map(({ points }) => points)).toEqual([2, 3, 1, 1, 1]);
});

test('a problem comes and goes with the one that it builds on', () => {
  const without = withExercise(chosen, IDS.sum, null);
  expect(Object.keys(without.points)).toEqual([IDS.twice, IDS.spare, IDS.why]);
  expect(withExercise(without, IDS.root, '5').points).toMatchObject({
    [IDS.sum]: '2',
    [IDS.root]: '5',
  });
});

test('a ready set leaves the teacher’s own chosen', () => {
  const set = { title: '', note: '', lessons: [{ slug: 'book', exercises: [{ id: 'book/one' }] }] };
  expect(withSet(chosen, set, [set]).points).toEqual({ ...chosen.points, 'book/one': '1' });
});

test('a new version keeps points set in the form, follows the others, and drops what has gone', () => {
  const next = changed((part) =>
    part.name === 'why' ? [] : part.name ? { ...part, points: 7 } : part,
  );
  expect([lesson, next].map((one) => wouldLose(chosen, one))).toEqual([false, true]);
  const { points } = withOwnLesson(withExercise(chosen, IDS.sum, '4'), next);
  expect(points).toEqual({ [IDS.sum]: '4', [IDS.root]: '7', [IDS.twice]: '7', [IDS.spare]: '7' });
});

test('a question that shows a solution is named, whether or not the problem is set', () => {
  const said = (...ids) =>
    givenByQuestions({ own: [lesson], exercises: ids.map((id) => ({ id })) }).join(' ');
  expect(said(IDS.sum)).toBe('');
  expect(said(IDS.twice)).toMatch(/can read the code of “twice”\.$/);
  expect(said(IDS.spare)).toMatch(/“Add the digits” is given away/);
  expect(said(IDS.sum, IDS.spare)).toMatch(/different assignments/);
});
