import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { assignmentToFile, readAssignment } from '../../../src/lib/classroom/assignment.ts';
import { classToFile, readClassFile } from '../../../src/lib/classroom/class/class-file.ts';
import { classCsv, exportClassFor } from '../../../src/lib/classroom/class/export-class.ts';
import { joined } from '../../../src/lib/classroom/class/in-class.ts';
import { newClass } from '../../../src/lib/classroom/class/school-class.ts';
import { classTableOf } from '../../../src/lib/classroom/class/totals.ts';
import { feedbackFor, feedbackText } from '../../../src/lib/classroom/export/feedback.ts';
import { plainCsv } from '../../../src/lib/classroom/export/plain.ts';
import { exportFor } from '../../../src/lib/classroom/export/platforms.ts';
import {
  checkAll,
  explain,
  loadAssignedExercises,
} from '../../../src/lib/classroom/grading/check.ts';
import { classViewOf } from '../../../src/lib/classroom/grading/class-view.ts';
import {
  decideAbout,
  TOTAL,
  withOverride,
  withVoid,
} from '../../../src/lib/classroom/grading/decisions.ts';
import {
  gradebookFormat,
  gradebookToFile,
  newGradebook,
} from '../../../src/lib/classroom/grading/gradebook.ts';
import { withIntake } from '../../../src/lib/classroom/grading/import.ts';
import { editionNoticesOf, noticesOf } from '../../../src/lib/classroom/grading/notices.ts';
import { editionsInQuestion } from '../../../src/lib/classroom/grading/other-editions.ts';
import { sortFiles } from '../../../src/lib/classroom/grading/sort-files.ts';
import { tableOf } from '../../../src/lib/classroom/grading/table.ts';
import {
  withAssignment,
  withEditionAccepted,
  withOwnEdition,
} from '../../../src/lib/classroom/grading/take-edition.ts';
import { isTeachersCopy } from '../../../src/lib/classroom/grading/teachers-copy.ts';
import { answerKey, countToMark } from '../../../src/lib/classroom/grading/written.ts';
import { readHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { inputFile } from '../../../src/lib/classroom/intake/input-files.ts';
import { loadAssigned, studentsCopy } from '../../../src/lib/classroom/own-material.ts';
import { ownVariantKey } from '../../../src/lib/classroom/student.ts';
import { readVersionedText } from '../../../src/lib/common/versioned.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { rememberingRuns } from '../../../src/lib/sandbox/remember-runs.ts';
import {
  editedCopy,
  IDS,
  ownHandIn,
  RIGHT_ROOT,
  RIGHT_SUM,
  SECRETS,
  SHORT_SUM,
  teachersCopy,
} from './own.ts';

const SLOW = { timeout: 60_000 };
const NOW = new Date('2027-04-01T12:00:00Z');
const teachers = teachersCopy();
const students = studentsCopy(teachers);
const run = rememberingRuns(runCode);

function graded(texts, book = newGradebook(teachers)) {
  const found = texts.map((text, at) => ({ path: `${at}.json`, handIn: readHandIn(text) }));
  return checkAll(withIntake(book, { found, refused: [] }), run);
}

const totals = (book) => tableOf(book).rows.map(({ total }) => total);
const said = (notices) => notices.map(({ text }) => text).join('\n');
const wordsFor = ({ assignment, submissions: [one] }) =>
  explain(assignment, one, one.marks[0], run);

/** `twice(n)` adds `each` n times, so the answer can be read off the question. */
async function predicted(assignment, number, each) {
  const key = ownVariantKey(assignment, `s0${number}`, IDS.twice);
  const { prompt } = (await loadAssigned(assignment, IDS.twice)).variant(key);
  return String(each * Number(/twice\((\d)\)/.exec(prompt)[1]));
}

describe('a teacher’s problems', SLOW, () => {
  test('are marked with the hidden tests, on the student’s own earlier answer', async () => {
    const book = await graded([
      ownHandIn(1, { sum: RIGHT_SUM, root: RIGHT_ROOT }),
      ownHandIn(2, { sum: SHORT_SUM }),
      ownHandIn(3, { sum: 'function digitSum(n) { return 0; }', root: RIGHT_ROOT }),
    ]);
    // Two tests of three earn two thirds of half the points.
    expect(totals(book)).toEqual([5, 0.67, 0]);
  });

  test('are checked again when a test is edited, with new words', async () => {
    const before = await graded([ownHandIn(2, { sum: SHORT_SUM }), ownHandIn(3, { why: 'So.' })]);
    expect(await wordsFor(before)).toContain('987654');
    const reworded = withOwnEdition(before, editedCopy('987654', '456789'));
    expect(reworded.submissions.map(({ marks }) => marks !== null)).toEqual([false, true]);
    const stale = { ...reworded, submissions: before.submissions };
    expect(await wordsFor(stale)).toContain('456789');

    // The short answer is right for two digits: those of 93 add up to 12.
    const eased = editedCopy('"39"', '"12"', editedCopy('987654', '93'));
    const after = await checkAll(withOwnEdition(before, eased), run);
    expect(after.gradeChanges).toEqual([{ student: 's02', from: 0.67, to: 2 }]);
  });

  test('keep a hidden test and the solution off a feedback sheet, unless it is asked for', async () => {
    const table = tableOf(
      await graded([
        ownHandIn(1, { sum: SHORT_SUM, why: 'It shrinks.' }),
        ownHandIn(2, { sum: 'function digitSum(n) { if (n > 99) throw Error(n); return n; }' }),
      ]),
    );
    const exercises = await loadAssignedExercises(teachers);
    const sheet = async (at, options) =>
      feedbackText(await feedbackFor(table, table.rows[at], exercises, run, options));
    expect(await sheet(0)).toMatch(/not all of the hidden ones.*not marked yet.*It shrinks/s);
    expect(await sheet(1)).toContain('digitSum(12)');
    expect((await sheet(0)) + (await sheet(1))).not.toMatch(SECRETS);
    const shown = await sheet(0, { showsHiddenTests: true });
    expect(shown).toContain('digitSum(987654)');
    expect(shown.replace('987654', '')).not.toMatch(SECRETS);
  });
});

describe('a question from a function', SLOW, () => {
  const edited = editedCopy('2 + twice', '3 + twice');

  test('is marked as the student was shown it', async () => {
    const texts = [
      ownHandIn(1, { twice: await predicted(teachers, 1, 2) }),
      ownHandIn(2, { twice: await predicted(edited, 2, 3) }, { copy: studentsCopy(edited) }),
      ownHandIn(3, { twice: await predicted(edited, 3, 2) }, { copy: studentsCopy(edited) }),
    ];
    const book = await graded(texts, newGradebook(edited));
    expect(totals(book)).toEqual([1, 1, 0]);
    expect(editionNoticesOf(tableOf(book)).map(({ row }) => row.key)).toEqual(['s01']);
  });

  test('is never taken from a hand-in, but is from the teacher’s file', async () => {
    const { editedAt: _, ...undated } = edited;
    const copy = studentsCopy(undated);
    const book = await graded([ownHandIn(1, { twice: await predicted(edited, 1, 3) }, { copy })]);
    const [{ assignment: carried }] = editionsInQuestion(book);
    const accepted = await checkAll(withEditionAccepted(book, carried, true), run);
    expect(JSON.stringify(accepted.assignment)).not.toContain('3 + twice');
    expect(totals(accepted)).toEqual([0]);
    expect(said(noticesOf(tableOf(accepted)))).toContain('does not have the question');
    expect(totals(await checkAll(withOwnEdition(accepted, undated), run))).toEqual([1]);
  });
});

describe('a students’ copy', SLOW, () => {
  test('is not graded from, nor made the latest, nor read in a gradebook or a class', async () => {
    const book = newGradebook(students);
    await expect(checkAll(book, run)).rejects.toThrow(/needs the teacher’s file/);
    expect(() => withAssignment(newGradebook(teachers), students)).toThrow(/students’ copy/);
    const later = { ...students, editedAt: NOW.toISOString() };
    expect(withOwnEdition(newGradebook(teachers), later).assignment).toBe(teachers);
    expect(() => readVersionedText(gradebookFormat, gradebookToFile(book))).toThrow(
      /students’ copy/,
    );
    const file = classToFile({ schoolClass: newClass('A', NOW), gradebooks: [book] });
    expect(() => readClassFile(file)).toThrow(/students’ copy/);
  });

  test('does not pass for the teacher’s by losing its label', () => {
    const { isStudentsCopy: _, ...unlabelled } = studentsCopy(teachers, { hiddenTests: true });
    expect([teachers, unlabelled].map(isTeachersCopy)).toEqual([true, false]);
  });

  test.each([
    ['says that it is the teacher’s', editedCopy('"39"', '"12"', editedCopy('987654', '93'))],
    [
      'has other tests',
      readAssignment(assignmentToFile(students).replace('digitSum(12)', 'digitSum(3)')),
    ],
    [
      'has no lesson',
      { ...teachers, own: undefined, lessons: [], exercises: [{ id: IDS.book, points: 1 }] },
    ],
  ])('that %s is asked about, and marks nothing', async (_, copy) => {
    const book = await graded([ownHandIn(1, { sum: SHORT_SUM }, { copy })]);
    const [{ assignment: carried }] = editionsInQuestion(book);
    expect(JSON.stringify(carried)).not.toMatch(SECRETS);
    expect(() => withAssignment(book, carried)).toThrow(/students’ copy/);
    const accepted = await checkAll(withEditionAccepted(book, carried, true), run);
    expect([accepted.assignment.own, totals(accepted)]).toEqual([teachers.own, [0.67]]);
  });

  test('from a later edition is asked about until the teacher’s file comes', async () => {
    const edited = editedCopy('987654', '456789');
    const book = await graded([ownHandIn(1, { sum: SHORT_SUM }, { copy: studentsCopy(edited) })]);
    expect(said(noticesOf(tableOf(book)))).toContain('hidden tests may differ');
    const updated = withOwnEdition(book, edited);
    expect(editionsInQuestion(updated)).toEqual([]);
    expect(updated.otherEditions.map((one) => one.assignment)).toEqual([teachers]);
  });

  test('gives way to the teacher’s file in one drop', async () => {
    const files = [students, teachers].map((one, at) =>
      inputFile(`${at}.json`, assignmentToFile(one)),
    );
    for (const order of [files, files.toReversed()]) {
      expect(await sortFiles(order)).toEqual({ assignments: [teachers], handIns: [] });
    }
  });
});

describe('a written answer', SLOW, () => {
  const written = () =>
    graded([
      ownHandIn(1, { sum: RIGHT_SUM, root: RIGHT_ROOT, why: 'It shrinks.' }),
      ownHandIn(2, { why: ' ' }),
    ]);
  const decided = (book, change) => ({ ...book, decisions: change(book.decisions) });
  function marked(book, points) {
    const answer = answerKey(tableOf(book).rows[0].counted.submission, IDS.why);
    return decided(book, (all) =>
      withOverride(all, ['s01'], { of: IDS.why, points, comment: '', answer }),
    );
  }
  const states = (book) => tableOf(book).rows.map(({ counted }) => counted.cells[3].byHand);

  test('waits, with a warning in each export, and is not ranked', async () => {
    const book = await written();
    const table = tableOf(book);
    expect(states(book)).toEqual(['waiting', null]);
    expect(exportFor('canvas', table).warnings[0]).toMatch(/^1 written answer waits/);
    const [row] = Papa.parse(plainCsv(table, ',').trim(), { header: true }).data;
    expect(row).toMatchObject({
      Total: '5',
      Status: 'To mark',
      'In your own words (out of 1)': '',
    });
    expect(classViewOf(table).exercises.map(({ exercise }) => exercise)).not.toContain(IDS.why);
    expect(exportFor('canvas', tableOf(marked(book, 0))).warnings.join()).not.toContain('written');
  });

  test('is left out of a class’s total until it is marked', async () => {
    const termOf = (book) => {
      const { schoolClass, gradebook } = joined(newClass('A', NOW), book, NOW);
      return classTableOf({ schoolClass, gradebooks: [gradebook] }, NOW);
    };
    const book = await written();
    const term = termOf(book);
    expect(term.rows[0]).toMatchObject({ earned: 5, possible: 7 });
    for (const { warnings } of [classCsv(term, ','), exportClassFor('moodle', term)]) {
      expect(warnings[0]).toMatch(/“Digits”: 1 written answer waits/);
    }
    const status = (one) => Papa.parse(classCsv(one, ',').csv, { header: true }).data[0].Status;
    expect([term, termOf(marked(book, 1))].map(status)).toEqual(['To mark: Digits', '']);
    expect(termOf(marked(book, 1)).rows[0]).toMatchObject({ earned: 6, possible: 8 });
  });

  test('does not wait if it is void, or the student is excused or has a set total', async () => {
    const book = await written();
    const changes = [
      (all) => all,
      (all) => withVoid(all, IDS.why, true),
      (all) => decideAbout(all, ['s01'], { excused: true }),
      (all) => withOverride(all, ['s01'], { of: TOTAL, points: 3, comment: '' }),
    ];
    expect(changes.map((change) => countToMark(tableOf(decided(book, change))))).toEqual([
      1, 0, 0, 0,
    ]);
  });

  test('keeps its points through a newer hand-in, and is flagged if it has changed', async () => {
    const book = readVersionedText(gradebookFormat, gradebookToFile(marked(await written(), 0.5)));
    const again = (why) => graded([ownHandIn(1, { why }, { day: 2 })], book);
    expect(states(await again('It shrinks.\n'))[0]).toBe('marked');
    const changed = await again('It grows.');
    expect([states(changed)[0], totals(changed)[0]]).toEqual(['changed', 0.5]);
    expect(said(noticesOf(tableOf(changed)))).toContain('changed since you marked it');
    expect([changed, marked(changed, 0.5)].map((one) => countToMark(tableOf(one)))).toEqual([1, 0]);
  });

  test('is not lost where the best hand-in counts', async () => {
    const best = decided(newGradebook(teachers), (all) => ({ ...all, count: 'best' }));
    const first = ownHandIn(1, { sum: RIGHT_SUM });
    const then = (sum) => graded([first, ownHandIn(1, { sum, why: 'So.' }, { day: 2 })], best);
    expect(states(await then(RIGHT_SUM))).toEqual(['waiting']);
    expect(said(noticesOf(tableOf(await then(SHORT_SUM))))).toContain('another written answer');
  });
});
