import { expect, test } from 'vitest';
import { memoryStore } from '../../../src/components/common/store.ts';
import { exerciseStore } from '../../../src/components/student/exercise-store.ts';
import {
  variantKeyToShow,
  withVersions,
} from '../../../src/lib/classroom/in-progress/answering.ts';
import { inEdition } from '../../../src/lib/classroom/in-progress/change-edition.ts';
import { startProgress } from '../../../src/lib/classroom/in-progress/progress.ts';
import { loadAssigned, studentsCopy } from '../../../src/lib/classroom/own-material.ts';
import { withRestored } from '../../../src/lib/progress/answering.ts';
import { emptyProgress } from '../../../src/lib/progress/progress.ts';
import { student } from '../../lib/classroom/frozen.ts';
import { IDS, RIGHT_SUM, teachersCopy } from '../../lib/classroom/own.ts';

test('code from before a lesson changed its language is under “Earlier work”', async () => {
  const now = new Date('2027-03-01T12:00:00Z');
  const before = { ...studentsCopy(teachersCopy()), anyLanguage: true };
  const after = { ...before, own: before.own.map((one) => ({ ...one, language: 'python' })) };
  const exercise = await loadAssigned(after, IDS.sum);
  const typed = [{ answer: RIGHT_SUM, language: 'typescript' }];
  const begun = withVersions(startProgress(before, student, now), exercise, typed, now);
  const handIn = inEdition(begun.handIn, after);
  const own = variantKeyToShow(handIn, exercise, 'typescript');
  const card = exerciseStore(
    memoryStore({ ...begun, handIn }),
    memoryStore(emptyProgress),
    exercise,
    own,
  );
  const { work, earlier } = card.read().exercises[IDS.sum];
  expect(work.drafts).toEqual({});
  expect(earlier.map(({ drafts }) => drafts)).toEqual([{ python: RIGHT_SUM }]);
  card.update((progress) => withRestored(progress, IDS.sum, earlier[0], 1));
  expect(card.read().exercises[IDS.sum].work.drafts).toEqual({ python: RIGHT_SUM });
});
