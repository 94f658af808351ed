import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  feedbackFor,
  feedbackText,
  feedbackZip,
} from '../../../src/lib/classroom/export/feedback.ts';
import {
  checkAll,
  explain,
  loadAssignedExercises,
} from '../../../src/lib/classroom/grading/check.ts';
import { gradebookFormat, newGradebook } from '../../../src/lib/classroom/grading/gradebook.ts';
import { withIntake, withoutMarks } from '../../../src/lib/classroom/grading/import.ts';
import { marksToExplain, noticesOf } from '../../../src/lib/classroom/grading/notices.ts';
import { tableOf } from '../../../src/lib/classroom/grading/table.ts';
import { readHandIn, stampFor } from '../../../src/lib/classroom/hand-in.ts';
import { inputFile } from '../../../src/lib/classroom/intake/input-files.ts';
import { readHandIns } from '../../../src/lib/classroom/intake/read-hand-ins.ts';
import { readVersionedText } from '../../../src/lib/common/versioned.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { rememberingRuns } from '../../../src/lib/sandbox/remember-runs.ts';
import {
  assignment,
  CODE_FILE,
  GRADEBOOK_FILE,
  handInText,
  programFile,
  student,
} from './frozen.ts';

const run = rememberingRuns(runCode);

async function graded(texts, runner = run) {
  const intake = await readHandIns(texts.map((text, at) => inputFile(`${at}.json`, text)));
  return tableOf(await checkAll(withIntake(newGradebook(assignment), intake), runner));
}

function edited(change) {
  const handIn = JSON.parse(handInText);
  change(handIn);
  return JSON.stringify(handIn);
}

const pointsIn = (row) => row.counted.cells.map(({ points }) => points);

describe('the frozen samples', () => {
  test('the hand-in grades as it did when it was made', async () => {
    const [row] = (await graded([handInText])).rows;
    expect(pointsIn(row)).toEqual([1, 2, 0, 3, 0]);
    expect(row.counted.cells.map(({ mark }) => mark?.misconception)).toEqual([
      undefined,
      undefined,
      'after-call-never-runs',
      'smallest-input',
      undefined,
    ]);
  });

  test('its paste code holds the same', () => {
    expect(readHandIn(readFileSync(CODE_FILE, 'utf8'))).toEqual(readHandIn(handInText));
  });

  test('the gradebook opens with its decisions, and checks again to the same grades', async () => {
    const gradebook = readVersionedText(gradebookFormat, readFileSync(GRADEBOOK_FILE, 'utf8'));
    for (const book of [gradebook, await checkAll(withoutMarks(gradebook), run)]) {
      const { rows, possible } = tableOf(book);
      expect(possible).toBe(8);
      expect(rows.map(({ total, flags }) => [total, ...flags])).toEqual([
        [7],
        [null, 'excused'],
        [null, 'missing', 'extended'],
      ]);
    }
  });
});

describe('checking', () => {
  test('gives nothing for scores or points written into the file', async () => {
    const text = edited((handIn) => {
      handIn.marks = handIn.work.map(({ exercise }) => ({ exercise, score: 1 }));
      for (const work of handIn.work) work.score = 1;
      for (const exercise of handIn.assignment.exercises) exercise.points = 100;
    });
    expect((await graded([text])).rows[0].total).toBe(6);
  });

  test("gives nothing for a classmate's file under another id", async () => {
    const table = await graded([
      edited((handIn) => Object.assign(handIn.student, { id: '007402' })),
    ]);
    expect(table.rows[0].total).toBe(0);
    expect(noticesOf(table)[0].text).toMatch(/given under another id/);
  });

  test("judges copied answers by the copier's own questions, even with forged stamps", async () => {
    const text = edited((handIn) => {
      handIn.student.id = '007402';
      for (const work of handIn.work) work.stamp = stampFor(assignment, '007402', work.exercise);
    });
    const [play, machine] = pointsIn((await graded([text])).rows[0]);
    expect([play < 1, machine < 2]).toEqual([true, true]);
  });

  test('lists an endless loop, takes junk for a wrong answer, and goes on', async () => {
    const junk = edited((handIn) => {
      handIn.student.name = 'Student 01';
      handIn.savedAt = '2027-01-01T00:00:00Z';
      for (const work of handIn.work) work.answer = { length: 1e9, toString: 1 };
    });
    const loops = programFile({ name: 'Student 02', id: '2' }, 'while (true) {}');
    const table = await graded([loops, junk, handInText]);
    expect(table.rows.map(({ scores }) => scores.map(({ earned }) => earned))).toEqual([
      [0, 6],
      [0],
    ]);
    expect(noticesOf(table)).toMatchObject([
      { path: '0.json', text: expect.stringMatching(/exercise 4 reached a limit/) },
    ]);
  });

  test('gives a program a few seconds, where the sandbox would allow thirty', async () => {
    const asked = [];
    const watched = (program, options) => {
      if (JSON.stringify(program).includes('// mine')) asked.push(options.limits.milliseconds);
      return run(program, options);
    };
    await graded([programFile(student, 'while (true) {} // mine')], watched);
    expect(new Set(asked)).toEqual(new Set([3000]));
  });

  test('finds again why a program was stopped', async () => {
    const table = await graded([programFile(student, 'for (;;) {}')]);
    const submissions = [{ ...table.gradebook.submissions[0], key: 'after a reload' }];
    const book = { ...table.gradebook, submissions };
    const said = () => noticesOf(tableOf(book))[0].text;
    expect(said()).toMatch(/was stopped\.$/);
    for (const lacking of marksToExplain(book)) await explain(assignment, ...lacking, run);
    expect(said()).toBe(noticesOf(table)[0].text);
    expect(said()).toMatch(/was stopped\. ./);
  });

  test('stops, and gives no zeros, if the sandbox cannot load', async () => {
    const offline = () => Promise.reject(new Error('No network.'));
    await expect(graded([handInText], offline)).rejects.toThrow(/Checking stopped.*No network/);
  });
});

test("a feedback sheet holds the student's grade, answers and comments", async () => {
  const table = tableOf(readVersionedText(gradebookFormat, readFileSync(GRADEBOOK_FILE, 'utf8')));
  const exercises = await loadAssignedExercises(assignment);
  const files = unzipSync(
    feedbackZip(
      await Promise.all(table.rows.map((row) => feedbackFor(table, row, exercises, runCode))),
    ),
  );
  const text = strFromU8(files['001-Student-01-007401.txt']);
  for (const part of [
    '7 out of 8',
    'function sendTower',
    'No more moves',
    'not counted',
    'From your teacher: Well argued in class.',
  ]) {
    expect(text).toContain(part);
  }
  expect(text).not.toContain('Student 02');
  expect(Object.keys(files)).toHaveLength(3);
});

test('a feedback sheet does without the verdicts where the engine cannot load', async () => {
  const { gradebook } = await graded([handInText]);
  const submissions = [{ ...gradebook.submissions[0], key: 'with no engine' }];
  const table = tableOf({ ...gradebook, submissions });
  const offline = () => Promise.reject(new Error('No network.'));
  const exercises = await loadAssignedExercises(assignment);
  const sheet = await feedbackFor(table, table.rows[0], exercises, offline);
  expect(sheet.items[3]).toMatchObject({ points: '3 out of 3', verdict: null });
  expect(feedbackText(sheet)).toContain('function sendTower');
});
