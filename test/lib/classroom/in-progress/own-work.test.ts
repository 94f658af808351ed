import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../../src/lib/classroom/hand-in.ts';
import {
  variantKeyToShow,
  withVerdict,
  withVersions,
} from '../../../../src/lib/classroom/in-progress/answering.ts';
import { checkAgain, outdatedBy } from '../../../../src/lib/classroom/in-progress/built-on.ts';
import {
  startProgress,
  statusOf,
  tallyOf,
} from '../../../../src/lib/classroom/in-progress/progress.ts';
import { resumeProgress } from '../../../../src/lib/classroom/in-progress/resume.ts';
import { withWrittenSaved } from '../../../../src/lib/classroom/in-progress/written.ts';
import { studentsCopy } from '../../../../src/lib/classroom/own-material.ts';
import { packagedCopy } from '../../../../src/lib/classroom/scorm/own-package.ts';
import {
  fromSuspendData,
  toSuspendData,
} from '../../../../src/lib/classroom/scorm/suspend-data.ts';
import { seededRandom } from '../../../../src/lib/common/random.ts';
import { runCode } from '../../../../src/lib/engines/node.ts';
import { student } from '../frozen.ts';
import { IDS, RIGHT_ROOT, RIGHT_SUM, teachersCopy } from '../own.ts';

const NOW = new Date('2027-03-01T12:00:00Z');
const SUM = { id: IDS.sum, kind: 'code' };
const ROOT = { id: IDS.root, kind: 'code' };
const WHY = { id: IDS.why, kind: 'written' };
const teachers = teachersCopy();
const students = studentsCopy(teachers);
const fresh = startProgress(students, student, NOW);
const version = (answer) => ({ answer, language: 'typescript' });
const scored = (progress, asked, answer, score) =>
  withVerdict(progress, asked, version(answer), { score }, NOW);

test('a problem is in its own language, and a pass with hidden tests to come earns nothing yet', () => {
  expect(variantKeyToShow(fresh.handIn, SUM, 'python').language).toBe('typescript');
  const passed = scored(fresh, SUM, RIGHT_SUM, 1);
  expect(statusOf(passed, IDS.sum)).toBe('passedSoFar');
  expect(tallyOf(passed)).toMatchObject({ answered: 1, passed: 0, points: 0, pendingPoints: 2 });
  expect(variantKeyToShow(passed.handIn, ROOT, 'python').answers).toEqual({ [IDS.sum]: RIGHT_SUM });
});

test('a written answer is handed in as last typed, and a blank does not replace it', () => {
  const typed = (progress, text) =>
    withWrittenSaved(withVersions(progress, WHY, [version(text)], NOW), NOW);
  expect(tallyOf(typed(fresh, ' ')).answered).toBe(0);
  const saved = typed(typed(fresh, 'One'), 'Two');
  expect(statusOf(saved, IDS.why)).toBe('forTeacher');
  expect(recordOf(typed(saved, '').handIn, IDS.why).answer).toBe('Two');
});

test('a problem from home runs on the answer from school', { timeout: 60_000 }, async () => {
  const [home, school] = [scored(fresh, ROOT, RIGHT_ROOT, 0), scored(fresh, SUM, RIGHT_SUM, 1)];
  const { scores } = await resumeProgress(students, [home.handIn, school.handIn], runCode);
  expect(scores).toEqual({ [IDS.sum]: 1, [IDS.root]: 1 });
});

test('a problem is checked again when the answer that it builds on changes', {
  timeout: 60_000,
}, async () => {
  const early = scored(fresh, ROOT, RIGHT_ROOT, 0);
  const both = scored(early, SUM, RIGHT_SUM, 1);
  expect(outdatedBy(fresh.handIn, early)).toEqual([]);
  expect(outdatedBy(early.handIn, both)).toEqual([IDS.root]);
  const change = await checkAgain(both.handIn, IDS.root, runCode);
  expect(statusOf(change(both), IDS.root)).toBe('passed');
  expect(change(both).handIn).toBe(both.handIn);
  expect(statusOf(change(scored(both, ROOT, '', 0)), IDS.root)).toBe('tried');
});

describe('a package', () => {
  const packaged = packagedCopy(teachers);
  const begun = startProgress(packaged, student, NOW);

  test('has the hidden tests, and no solution or written answer', () => {
    expect(JSON.stringify(packaged)).toContain('987654');
    expect(JSON.stringify(packaged)).not.toMatch(/secretRest|Why does it end/);
    expect(tallyOf(scored(begun, SUM, RIGHT_SUM, 1))).toMatchObject({ points: 2, maxPoints: 7 });
  });

  test('is refused for a students’ copy, and for written answers alone', () => {
    expect(() => packagedCopy(students)).toThrow(/teacher’s file/);
    const exercises = [{ id: IDS.why, points: 1 }];
    expect(() => packagedCopy({ ...teachers, exercises })).toThrow(/only written/);
  });

  test('keeps first the answer that another problem runs on', () => {
    const random = seededRandom('long');
    const noise = (length) => Array.from({ length }, () => random.int(0, 35).toString(36)).join('');
    const long = scored(scored(begun, SUM, noise(3000), 1), ROOT, noise(2500), 1);
    const data = toSuspendData({ ...long, position: IDS.book });
    expect(data.length).toBeLessThanOrEqual(4096);
    const { handIn, scores } = fromSuspendData(data, begun);
    expect(scores).toEqual(long.scores);
    expect(handIn.work.map(({ answer }) => answer?.length)).toEqual([3000, undefined]);
  });
});
