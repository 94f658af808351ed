import { expect, test } from 'vitest';
import { buildOutline } from '../../../../src/lib/classroom/assign/build-outline.ts';
import {
  activityOf,
  exercisesIn,
  passesFilter,
} from '../../../../src/lib/classroom/assign/outline.ts';

test('an outline gives each exercise a topic, and tells mending from writing', async () => {
  const [recursion, bugs] = await buildOutline([
    { slug: 'first-recursion', idea: 'recursion' },
    { slug: 'bug-hunt', idea: 'further', topic: 'Debugging' },
  ]);
  expect(recursion.exercises.map(activityOf)).toContain('code');
  expect(bugs.exercises.map(activityOf)).toContain('mend');

  const found = (topic, activity) =>
    exercisesIn([recursion, bugs]).filter((one) => passesFilter(one, { topic, activity }));
  expect(found('Recursion', '')).toEqual(recursion.exercises);
  expect(found('Debugging', 'mend')).toEqual(bugs.exercises.filter(({ mends }) => mends));
  expect(found('', 'code').some(({ mends }) => mends)).toBe(false);
});
