import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classToFile, readClassFile } from '../../../../src/lib/classroom/class/class-file.ts';
import {
  asCopy,
  conflictsBetween,
  DETAILS,
  mergedWith,
} from '../../../../src/lib/classroom/class/merge.ts';
import { withAttachment } from '../../../../src/lib/classroom/grading/decisions.ts';
import { gradebookToFile } from '../../../../src/lib/classroom/grading/gradebook.ts';
import { claimsToBeClass, sortFiles } from '../../../../src/lib/classroom/grading/sort-files.ts';
import { inputFile } from '../../../../src/lib/classroom/intake/input-files.ts';
import { readRoster } from '../../../../src/lib/classroom/roster/read-roster.ts';
import { imported } from '../class.ts';
import { CLASS_FILE, GRADEBOOK_FILE } from '../frozen.ts';
import { bookOf, changed, classOf, decided, gridOf, NOW, ROSTER, week, work } from '../term.ts';

const frozen = readFileSync(CLASS_FILE, 'utf8');
const edited = (change) => JSON.stringify({ ...JSON.parse(frozen), ...change });
const [one, two, three] = [1, 2, 3].map((number) => week(number));

test('a version 1 class opens whole, and is the same once saved again', () => {
  const whole = readClassFile(frozen);
  expect(whole.schoolClass.name).toBe('Year 9, period 2');
  expect(gridOf(whole)).toEqual([
    ['007401', 6, 'excused'],
    ['007402', 'missing', 5],
    ['007403', 'missing', 'missing'],
  ]);
  expect(readClassFile(classToFile(whole))).toEqual(whole);
});

test('each gradebook in it is upgraded from a version of its own', () => {
  const old = JSON.parse(readFileSync(GRADEBOOK_FILE, 'utf8'));
  const { gradebooks, schoolClass } = readClassFile(edited({ gradebooks: [old] }));
  expect(gradebooks[0].submissions[0].marks[0].said).toBe(old.submissions[0].marks[0].message);
  expect(schoolClass.assignments.map(({ id }) => id)).toEqual([old.assignment.id]);
});

const [first] = JSON.parse(frozen).gradebooks;
test.each([
  [frozen.slice(0, 500), /cut short/],
  [edited({ version: 2 }), /newer/],
  [edited({ id: 'a:b' }), /id.*letters, digits/],
  [edited({ behind: { belowPercent: 101, missing: 2 } }), /behind\.belowPercent/],
  [edited({ gradebooks: undefined }), /gradebooks/],
  [edited({ gradebooks: Array(201).fill(0) }), /at most 200/],
  [edited({ gradebooks: [first, first] }), /two gradebooks for one assignment/],
  [edited({ gradebooks: [first, { ...first, version: 99 }] }), /Gradebook 2 of this class.*newer/],
])('a damaged class is refused with the cause and the place (%#)', (text, message) => {
  expect(() => readClassFile(text)).toThrow(message);
});

test('a class is opened only by itself, and no answer can make a gradebook pass for one', async () => {
  const file = inputFile('class.json', frozen);
  expect((await sortFiles([file])).classText).toBe(frozen);
  expect((await sortFiles([file, inputFile('a.txt', 'a')])).classText).toBeUndefined();
  const { format, ...rest } = JSON.parse(frozen);
  expect(claimsToBeClass(JSON.stringify({ ...rest, format }))).toBe(true);
  expect(claimsToBeClass(gradebookToFile(bookOf(one, work(one, 1, { format }))))).toBe(false);
});

describe('opening the file of a class that is here', () => {
  const start = classOf(ROSTER, bookOf(one, work(one, 1, 0.1)), bookOf(two, work(two, 1, 0.2)));
  const here = changed(start, 0, (book) => imported(book, [work(one, 2, 0.3)]));
  const file = changed(start, 1, (book) => imported(book, [work(two, 3, 0.4)]));

  function opened(stored, offered, ...chosen) {
    const { schoolClass, taken } = mergedWith(stored, offered, new Set(chosen));
    const books = [...stored.gradebooks, ...taken].map((book) => [book.assignment.id, book]);
    return { schoolClass, gradebooks: [...new Map(books).values()] };
  }

  test('asks nothing where they agree', () => {
    expect(conflictsBetween(here, readClassFile(classToFile(here)))).toEqual([]);
  });

  test('says which side of each difference is the newer, and takes only what is chosen', () => {
    expect(
      conflictsBetween(here, file).map(({ part, isFileNewer }) => [part, isFileNewer]),
    ).toEqual([
      ['week-1', false],
      ['week-2', true],
    ]);
    expect(opened(here, file)).toEqual(here);
    expect(gridOf(opened(here, file, 'week-2'))).toEqual([
      ['101', 1, 2],
      ['102', 3, 'missing'],
      ['103', 'missing', 4],
    ]);
  });

  test('keeps an assignment that only one has, with its word on who is who', () => {
    const other = decided(classOf(ROSTER, bookOf(three, work(three, 2, 0.5, '12'))), 0, (all) =>
      withAttachment(all, { claim: '12 / 02 student', as: 'student', student: '102' }),
    );
    expect(gridOf(opened(here, other))[1]).toEqual(['102', 3, 'missing', 5]);
    expect(gridOf(opened(other, here, DETAILS))[1]).toEqual(['102', 3, 'missing', 5]);
  });

  test('keeps a way back to a roster that the file replaces', () => {
    const other = changed(here, 0, (book) => ({ ...book, roster: readRoster('Name,ID\nA B,9') }));
    expect(conflictsBetween(here, other)).toMatchObject([{ part: DETAILS, isFileNewer: true }]);
    expect(opened(here, other, DETAILS).schoolClass.formerRoster).toEqual(here.schoolClass.roster);
  });

  test('a copy has another id, and a name that fits', () => {
    const long = { ...file, schoolClass: { ...file.schoolClass, name: 'x'.repeat(80) } };
    const { schoolClass } = readClassFile(classToFile(asCopy(long, NOW)));
    expect(schoolClass.id).not.toBe(file.schoolClass.id);
    expect(schoolClass.name).toMatch(/^x+ \(from a file\)$/);
  });
});
