import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inClass, lostByJoining } from '../../../../src/lib/classroom/class/in-class.ts';
import {
  withAttachment,
  withoutAttachment,
} from '../../../../src/lib/classroom/grading/decisions.ts';
import { gradebookFormat } from '../../../../src/lib/classroom/grading/gradebook.ts';
import { tableOf } from '../../../../src/lib/classroom/grading/table.ts';
import { readRoster } from '../../../../src/lib/classroom/roster/read-roster.ts';
import { readVersionedText } from '../../../../src/lib/common/versioned.ts';
import { imported } from '../class.ts';
import { bookOf, changed, classOf, decided, gridOf, ROSTER, termOf, week, work } from '../term.ts';

const [one, two] = [week(1), week(2)];
const give = (claim, student) => (decisions) =>
  withAttachment(decisions, { claim, as: 'student', student });
const withRoster = (text) => (book) => ({ ...book, roster: readRoster(text) });
const mistyped = classOf(
  ROSTER,
  bookOf(one, work(one, 2, 0.7, '12')),
  bookOf(two, work(two, 2, 0.8, '12')),
);
const CLAIM = '12 / 02 student';

test('a roster that is changed in one gradebook reaches the others, with a way back', () => {
  const before = classOf(ROSTER, bookOf(one, work(one, 4)), bookOf(two, work(two, 4, 0.5)));
  const after = changed(before, 0, withRoster(`${ROSTER}\nStudent 04,104`));
  expect(termOf(before).rows[3].status).toBe('unmatched');
  expect(termOf(after).rows[3]).toMatchObject({ status: 'member', earned: 15 });
  expect(after.schoolClass.formerRoster).toEqual(before.schoolClass.roster);
  expect(after.gradebooks.map(({ roster }) => roster)).toEqual([null, null]);
});

test('who is who is said once, holds for later assignments, and is undone from any', () => {
  const answered = decided(mistyped, 0, give(CLAIM, '102'));
  expect(gridOf(answered)).toHaveLength(3);
  expect(gridOf(answered)[1]).toEqual(['102', 7, 8]);
  const three = week(3);
  const later = { ...answered, gradebooks: [bookOf(three, work(three, 2, 0.9, '12'))] };
  expect(gridOf(later)[1]).toEqual(['102', 9]);
  const undone = decided(answered, 1, (decisions) => withoutAttachment(decisions, CLAIM));
  expect(gridOf(undone)).toEqual(gridOf(mistyped));
});

test('a change to a gradebook that has no such doubt leaves the answer alone', () => {
  const whole = classOf(ROSTER, bookOf(one, work(one, 2, 0.7, '12')), bookOf(two));
  const answered = decided(whole, 0, give(CLAIM, '102'));
  const after = changed(answered, 1, (book) => imported(book, [work(two, 1)]));
  expect(gridOf(after)[1]).toEqual(['102', 7, 'missing']);
});

test('work given to another student moves in that assignment alone', () => {
  const whole = classOf(ROSTER, bookOf(one, work(one, 1, 0.3)), bookOf(two, work(two, 1, 0.4)));
  const moved = decided(whole, 0, give('101 / 01 student', '102'));
  expect(gridOf(moved).slice(0, 2)).toEqual([
    ['101', 'missing', 4],
    ['102', 3, 'missing'],
  ]);
});

test('a file that another student sent is asked about each time, unless it is the sender’s', () => {
  const sent = (set) => bookOf(set, ['Student 02_7_assignsubmission_file/a.json', work(set, 1)]);
  const whole = classOf(ROSTER, sent(one), sent(two));
  const [{ key }] = termOf(whole).tables[0].claims;
  expect(gridOf(decided(whole, 0, give(key, '101')))[0]).toEqual(['101', 10, 'missing']);
  expect(gridOf(decided(whole, 0, give(key, '102')))[1]).toEqual(['102', 10, 10]);
});

test('a student who was not on the roster is matched once they are', () => {
  const whole = classOf(ROSTER, bookOf(one, work(one, 4)));
  const apart = decided(whole, 0, (decisions) =>
    withAttachment(decisions, { claim: '104 / 04 student', as: 'separate' }),
  );
  expect(termOf(apart).rows[3].status).toBe('unlisted');
  const enrolled = changed(apart, 0, withRoster(`${ROSTER}\nStudent 04,104`));
  expect(gridOf(enrolled).slice(3)).toEqual([['104', 10]]);
});

test('only real work changes a date', () => {
  expect(changed(mistyped, 0, (book) => ({ ...book }))).toEqual(mistyped);
  const { schoolClass } = changed(mistyped, 1, (book) => imported(book, [work(two, 1)]));
  expect(schoolClass.changedAt).toBe('2027-03-20T09:00:00.000Z');
  expect(schoolClass.assignments.map(({ changedAt }) => changedAt.slice(8, 10))).toEqual([
    '20',
    '21',
  ]);
});

test.each([1, 2])('a version %i gradebook joins a class whole', (version) => {
  const text = readFileSync(`test/formats/gradebook-v${version}.json`, 'utf8');
  const book = readVersionedText(gradebookFormat, text);
  const { schoolClass, gradebooks } = classOf(null, book);
  expect(inClass({ schoolClass, gradebook: gradebooks[0] })).toEqual(book);
  expect(termOf({ schoolClass, gradebooks }).tables[0].rows).toEqual(tableOf(book).rows);
});

test('a gradebook brings its answers to the class, and says whom the roster lacks', () => {
  const own = withRoster(`${ROSTER}\nStudent 04,104\nStudent 05,105`)(
    bookOf(one, work(one, 2, 0.7, '12'), work(one, 4)),
  );
  const book = { ...own, decisions: give(CLAIM, '102')(own.decisions) };
  expect(lostByJoining(classOf(ROSTER).schoolClass, book).map(({ id }) => id)).toEqual(['104']);
  const whole = classOf(ROSTER, book, bookOf(two, work(two, 2, 0.8, '12')));
  expect(gridOf(whole)[1]).toEqual(['102', 7, 8]);
});
