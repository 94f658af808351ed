import { expect, test } from 'vitest';
import { misconceptionsAcross } from '../../../../src/lib/classroom/class/misconceptions.ts';
import { readClassName } from '../../../../src/lib/classroom/class/school-class.ts';
import { decideAbout, withOverride } from '../../../../src/lib/classroom/grading/decisions.ts';
import { withoutMarks } from '../../../../src/lib/classroom/grading/import.ts';
import { misconceptions } from '../../../../src/lib/exercises/misconceptions.ts';
import { bookOf, changed, classOf, decided, gridOf, ROSTER, termOf, week, work } from '../term.ts';

const [one, two, three, four] = [1, 2, 3, 4].map((number) => week(number));
const totals = (whole) =>
  termOf(whole).rows.map(({ earned, possible, percent, behind }) => [
    earned,
    possible,
    percent,
    behind,
  ]);

const term = classOf(
  ROSTER,
  bookOf(four, work(four, 1, 0.5)),
  bookOf(one, work(one, 1), work(one, 2, 0.6), work(one, 3, 0.9)),
  bookOf(two, work(two, 1, 0.9), work(two, 2, 0.6)),
  bookOf(three),
);

test('missing work counts as 0; work that is not due or not collected does not count', () => {
  expect(gridOf(term)).toEqual([
    ['101', 10, 9, 'not-collected', 5],
    ['102', 6, 6, 'not-collected', 'not-due'],
    ['103', 9, 'missing', 'not-collected', 'not-due'],
  ]);
  expect(totals(term)).toEqual([
    [24, 30, 80, []],
    [12, 20, 60, []],
    [9, 20, 45, ['belowPercent']],
  ]);
});

test.each([
  ['an excuse', { excused: true }, 'excused', [9, 10, 90, []]],
  [
    'an extension that has not run out',
    { extension: '2027-03-25T00:00:00Z' },
    'not-due',
    [9, 10, 90, []],
  ],
  [
    'an extension that has',
    { extension: '2027-03-19T00:00:00Z' },
    'missing',
    [9, 20, 45, ['belowPercent']],
  ],
])('%s', (_, ruling, standing, total) => {
  const ruled = decided(term, 2, (decisions) => decideAbout(decisions, ['103'], ruling));
  expect(gridOf(ruled)[2][2]).toBe(standing);
  expect(totals(ruled)[2]).toEqual(total);
});

test('work done on paper counts, and a 0 for missing work waits until it is due', () => {
  const onPaper = decided(term, 2, (decisions) =>
    withOverride(decisions, ['103'], { of: 'total', points: 7, comment: '' }),
  );
  const zeroed = decided(onPaper, 0, (decisions) => ({ ...decisions, missingIsZero: true }));
  expect(gridOf(zeroed)[2]).toEqual(['103', 9, 7, 'not-collected', 'not-due']);
});

test('a hand-in that waits to be checked does not count', () => {
  const waiting = changed(term, 1, withoutMarks);
  expect(gridOf(waiting)[1][1]).toBe('unchecked');
  expect(totals(waiting)[1]).toEqual([6, 10, 60, []]);
});

test('two missing assignments are falling behind whatever the total, unless that test is off', () => {
  const big = week(1, { exercises: [{ id: 'lesson/one', points: 80 }] });
  const undated = week(3, { due: null });
  const whole = classOf(
    ROSTER,
    bookOf(big, work(big, 2)),
    bookOf(two, work(two, 1)),
    bookOf(undated, work(undated, 1)),
  );
  expect(totals(whole)[1]).toEqual([80, 100, 80, ['missing']]);
  const schoolClass = { ...whole.schoolClass, behind: { belowPercent: 0, missing: 0 } };
  expect(termOf({ ...whole, schoolClass }).rows.flatMap(({ behind }) => behind)).toEqual([]);
});

test('an unmatched id has one row for the term, misses nothing and is never behind', () => {
  const whole = classOf(
    ROSTER,
    bookOf(one, work(one, 9, 0.1)),
    bookOf(two, work(two, 1)),
    bookOf(three, work(three, 9, 0.2)),
  );
  expect(gridOf(whole).slice(3)).toEqual([['109', 1, 'none', 2]]);
  expect(termOf(whole).rows[3]).toMatchObject({ status: 'unmatched', behind: [], percent: 15 });
});

test('with no roster, whoever handed in anything is expected to hand in everything', () => {
  const whole = classOf(null, bookOf(one, work(one, 2), work(one, 1)), bookOf(two, work(two, 2)));
  expect(gridOf(whole)).toEqual([
    ['101', 10, 'missing'],
    ['102', 10, 10],
  ]);
});

test('a misconception names each student once, those who keep showing it first', () => {
  const [id] = Object.keys(misconceptions);
  const showing = (book) => ({
    ...book,
    submissions: book.submissions.map((each) => ({
      ...each,
      marks: each.marks.map((mark) => (mark.score < 1 ? { ...mark, misconception: id } : mark)),
    })),
  });
  const books = [
    bookOf(one, work(one, 1, 0), work(one, 2, 0), work(one, 3)),
    bookOf(two, work(two, 1), work(two, 2, 0)),
  ];
  const [found, ...others] = misconceptionsAcross(
    termOf(classOf(ROSTER, ...books.map(showing))).tables,
  );
  expect([found.id, others]).toEqual([id, []]);
  expect(
    found.students.map(({ row, times, table }) => [row.key, times, table.gradebook.assignment.id]),
  ).toEqual([
    ['102', 2, 'week-2'],
    ['101', 1, 'week-1'],
  ]);
});

test('a class needs a name of its own', () => {
  expect(readClassName('  Year\n10 ', [term.schoolClass])).toBe('Year 10');
  expect(() => readClassName(' ', [])).toThrow('Give the class a name');
  expect(() => readClassName('x'.repeat(81), [])).toThrow('at most 80');
  expect(() => readClassName('year 9', [term.schoolClass])).toThrow('already have');
});
