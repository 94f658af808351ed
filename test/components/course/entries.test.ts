import { expect, test } from 'vitest';
import { lessonToContinue } from '../../../src/components/course/entries.ts';
import { emptyProgress } from '../../../src/lib/progress/progress.ts';

const entries = ['a', 'b', 'c'].map((slug) => ({ slug, exercises: [`${slug}/1`, `${slug}/2`] }));
const progress = (last, passed) => ({
  ...emptyProgress,
  lastLesson: last && { text: last, at: 0 },
  exercises: Object.fromEntries(passed.map((id) => [id, { attempts: 1, best: { score: 1 } }])),
});

test.each([
  ['a newcomer has nothing to continue', undefined, [], undefined],
  ['a lesson that has gone is forgotten', 'gone', [], undefined],
  ['an unfinished lesson is taken up again', 'b', ['b/1'], 'b'],
  ['a finished lesson leads to the next', 'b', ['b/1', 'b/2'], 'c'],
  ['the last lesson leads back to one that was skipped', 'c', ['c/1', 'c/2'], 'a'],
])('%s', (_, last, passed, expected) => {
  expect(lessonToContinue(entries, progress(last, passed))?.slug).toBe(expected);
});
