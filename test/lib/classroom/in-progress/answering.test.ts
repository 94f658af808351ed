import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAssignment } from '../../../../src/lib/classroom/assignment.ts';
import { nextEdition } from '../../../../src/lib/classroom/editions.ts';
import { checkAll } from '../../../../src/lib/classroom/grading/check.ts';
import { newGradebook } from '../../../../src/lib/classroom/grading/gradebook.ts';
import { withIntake } from '../../../../src/lib/classroom/grading/import.ts';
import { editionsInQuestion } from '../../../../src/lib/classroom/grading/other-editions.ts';
import { tableOf } from '../../../../src/lib/classroom/grading/table.ts';
import { withEditionAccepted } from '../../../../src/lib/classroom/grading/take-edition.ts';
import { readHandIn, recordOf, withAttempt } from '../../../../src/lib/classroom/hand-in.ts';
import {
  variantKeyToShow,
  versionsIn,
  withVerdict,
  withVersions,
} from '../../../../src/lib/classroom/in-progress/answering.ts';
import {
  inProgressFormat,
  startProgress,
  tallyOf,
} from '../../../../src/lib/classroom/in-progress/progress.ts';
import { resumeProgress } from '../../../../src/lib/classroom/in-progress/resume.ts';
import {
  fromSuspendData,
  toSuspendData,
} from '../../../../src/lib/classroom/scorm/suspend-data.ts';
import { readVersionedText } from '../../../../src/lib/common/versioned.ts';
import { runCode } from '../../../../src/lib/engines/node.ts';
import { loadExercise } from '../../../../src/lib/exercises/catalogue.ts';
import { rememberingRuns } from '../../../../src/lib/sandbox/remember-runs.ts';
import { assignment, handInText, PYTHON_ANSWER, student } from '../frozen.ts';

const NOW = new Date('2027-03-01T12:00:00Z');
const SLOW = { timeout: 120_000 };
const MACHINE = { id: 'hanoi-recursion/calls-and-returns', kind: 'machine' };
const PREDICT = { id: 'hanoi-recursion/after-the-return', kind: 'predict' };
const CODE = { id: 'hanoi-recursion/mend', kind: 'code' };
const run = rememberingRuns(runCode);
const frozen = readHandIn(handInText);
const either = { ...assignment, anyLanguage: true };
const inPython = { answer: PYTHON_ANSWER, language: 'python' };
const typed = (answer) => ({ answer, language: 'typescript' });
const sample = (name) => readFileSync(`test/formats/${name}`, 'utf8');

function graded(edition, handIn) {
  const intake = { found: [{ path: 'work.json', handIn }], refused: [] };
  return checkAll(withIntake(newGradebook(edition), intake), run);
}
const cellsOf = (book) => tableOf(book).rows[0].counted.cells;
const pointsOf = (book) => cellsOf(book).map(({ points }) => points);

describe('after an edit of the language and the discs', () => {
  const changes = { language: 'python', custom: { discs: 4 } };
  const edited = nextEdition({ ...assignment, ...changes }, [assignment], NOW);

  test('a version 1 hand-in keeps its marks', async () => {
    expect(pointsOf(await graded(edited, frozen))).toEqual([1, 2, 0, 3, 0]);
  });

  test('what was begun keeps its question and its mark, and the rest is new', async () => {
    const progress = await resumeProgress(edited, [frozen], run);
    expect(tallyOf(progress).points).toBe(6);
    const shown = (asked) => variantKeyToShow(progress.handIn, asked, 'python');
    expect(shown(CODE)).toMatchObject({ language: 'typescript' });
    expect(shown(PREDICT).settings).toEqual({});
    expect(shown({ id: 'maze-recursion/frames-alive', kind: 'predict' })).toMatchObject({
      language: 'python',
      settings: { discs: 4 },
    });
    expect(pointsOf(await graded(edited, progress.handIn))).toEqual([1, 2, 0, 3, 0]);
  });

  test('an edition that only the hand-in vouches for counts once it is accepted', async () => {
    const { earlier: _, ...forgetful } = { ...edited, language: 'typescript' };
    const { handIn } = await resumeProgress(forgetful, [frozen], run);
    const book = await graded(forgetful, handIn);
    expect(pointsOf(book)).not.toEqual([1, 2, 0, 3, 0]);
    const [asked] = editionsInQuestion(book);
    const accepted = await checkAll(withEditionAccepted(book, asked.assignment, true), run);
    expect(pointsOf(accepted)).toEqual([1, 2, 0, 3, 0]);
  });
});

describe('either language', () => {
  const drafted = withVersions(
    startProgress(either, student, NOW),
    CODE,
    [inPython, typed('// half')],
    NOW,
  );
  const answered = withVerdict(drafted, CODE, inPython, { score: 1 }, NOW);

  test('is marked in the one used, unless the teacher has fixed another', SLOW, async () => {
    expect(pointsOf(await graded(either, answered.handIn))[3]).toBe(3);
    expect(pointsOf(await graded(assignment, answered.handIn))[3]).toBe(0);
  });

  test('keeps a draft in each, on a platform too', () => {
    const fresh = startProgress(either, student, NOW);
    for (const { handIn } of [answered, fromSuspendData(toSuspendData(answered), fresh)]) {
      expect(versionsIn(handIn, CODE)).toEqual([inPython, typed('// half')]);
    }
  });
});

test('joining two devices keeps the drafts of both', async () => {
  const [school, home] = ['// school', '// home'].map((text, hours) => {
    const at = new Date(NOW.getTime() + hours * 3_600_000);
    return withVersions(startProgress(assignment, student, at), CODE, [typed(text)], at).handIn;
  });
  const { handIn } = await resumeProgress(assignment, [school, home], run);
  expect(versionsIn(handIn, CODE)).toEqual([typed('// home'), typed('// school')]);
});

test('a graded prediction takes no second verdict and no new draft', () => {
  const once = withVerdict(
    startProgress(assignment, student, NOW),
    PREDICT,
    typed('a'),
    { score: 0 },
    NOW,
  );
  expect(withVerdict(once, PREDICT, typed('b'), { score: 1 }, NOW)).toBe(once);
  expect(withVersions(once, PREDICT, [typed('b')], NOW)).toBe(once);
});

describe('a prediction that was missed in practice', () => {
  const practice = { ...assignment, mode: 'practice' };
  const miss = (progress, text) => withVerdict(progress, PREDICT, typed([text]), { score: 0 }, NOW);
  const missed = miss(startProgress(practice, student, NOW), 'a');
  const edited = nextEdition(assignment, [practice], NOW);

  test('has one check once it is graded, and no second by opening an old file', async () => {
    const opened = await resumeProgress(edited, [missed.handIn], run);
    const once = miss(opened, 'b');
    expect(recordOf(once.handIn, PREDICT.id)).toMatchObject({ answer: ['b'], attempts: 2 });
    expect(miss(once, 'c')).toBe(once);

    const further = miss(miss(missed, 'd'), 'e');
    const joined = await resumeProgress(edited, [further.handIn, once.handIn], run);
    expect(miss(joined, 'c')).toBe(joined);
    const answers = versionsIn(joined.handIn, PREDICT).flatMap(({ answer }) => answer);
    expect(answers).toEqual(expect.arrayContaining(['b', 'e']));
  });
});

describe('being the machine', () => {
  const steps = recordOf(frozen, MACHINE.id).answer;
  const flawless = steps.map((_, at) => steps.slice(0, at + 1));
  // The first call is made twice.
  const withSlip = flawless.toSpliced(1, 0, [steps[0], steps[0]]);
  const isRightFirstTime = async (handIn) => {
    const { mark } = cellsOf(await graded(assignment, handIn))[1];
    expect(mark.score).toBe(1);
    return mark.firstScore === 1;
  };

  test.each([
    [flawless, 1, true],
    [withSlip, 2, false],
  ])(
    'counts a miss and the finish as attempts, and no step (%#)',
    async (tries, attempts, isRight) => {
      let progress = startProgress(assignment, student, NOW);
      const key = variantKeyToShow(progress.handIn, MACHINE, 'typescript');
      const variant = (await loadExercise(MACHINE.id)).variant(key);
      for (const answer of tries) {
        progress = withVerdict(
          progress,
          MACHINE,
          typed(answer),
          await variant.check(answer, run),
          NOW,
        );
      }
      expect(recordOf(progress.handIn, MACHINE.id).attempts).toBe(attempts);
      expect(await isRightFirstTime(progress.handIn)).toBe(isRight);
    },
  );

  test('is read rightly from a hand-in that holds each step as an attempt', async () => {
    const stored = (tries) =>
      tries.reduce(
        (handIn, answer) => withAttempt(handIn, MACHINE.id, { answer, counts: true }, NOW),
        { ...frozen, work: [] },
      );
    expect(await isRightFirstTime(stored(flawless))).toBe(true);
    expect(await isRightFirstTime(stored(withSlip))).toBe(false);
  });
});

test('the version 2 samples open, and grade as they did when they were made', SLOW, async () => {
  const edition = readAssignment(sample('assignment-v2.json'));
  const handIn = readHandIn(sample('hand-in-v2.json'));
  expect(pointsOf(await graded(edition, handIn))).toEqual([1, 2, 0, 3, 0]);
  const progress = readVersionedText(inProgressFormat, sample('sitting-v2.json'));
  const resumed = fromSuspendData(
    sample('suspend-data-v2.txt').trim(),
    startProgress(edition, student, NOW),
  );
  for (const one of [progress, resumed]) {
    expect(tallyOf(one).points).toBe(6);
    expect(versionsIn(one.handIn, CODE)).toEqual([inPython, typed('// half')]);
  }
});
