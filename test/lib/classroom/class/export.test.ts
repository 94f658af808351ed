import { expect, test } from 'vitest';
import { classCsv, exportClassFor } from '../../../../src/lib/classroom/class/export-class.ts';
import { decideAbout, withOverride } from '../../../../src/lib/classroom/grading/decisions.ts';
import { withoutMarks } from '../../../../src/lib/classroom/grading/import.ts';
import { bookOf, changed, classOf, decided, ROSTER, termOf, week, work } from '../term.ts';

const [one, two, three] = [1, 2, 3].map((number) => week(number));
const books = [
  bookOf(one, work(one, 1, 0.85), work(one, 2, 0.6), work(one, 9)),
  bookOf(two, work(two, 1, 0.5)),
  bookOf(three),
];
const ruled = (roster) =>
  decided(classOf(roster, ...books), 1, (decisions) => ({
    ...decideAbout(decisions, ['102'], { excused: true }),
    exportAs: { outOf: 100 },
  }));
const whole = ruled(ROSTER);
const linesOf = ({ csv }) => csv.replace('\uFEFF', '').trimEnd().split('\r\n');
const fileFor = (platform, of = whole, options = {}) =>
  exportClassFor(platform, termOf(of), options);

test.each([
  [
    'canvas',
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 1,Week 2',
    'Points Possible,,,,,10,100',
    'Student 01,,101,,,8.5,50',
    'Student 02,,102,,,6,EX',
  ],
  ['moodle', 'Name,ID number,Week 1,Week 2', 'Student 01,101,8.5,50', 'Student 02,102,6,'],
  [
    'brightspace',
    'OrgDefinedId,Week 1 Points Grade,Week 2 Points Grade,End-of-Line Indicator',
    '#101,8.5,50,#',
    '#102,6,,#',
  ],
  ['blackboard', '"Username","Week 1","Week 2"', '"101","8.5","50"', '"102","6",""'],
])('%s gets one file, with each assignment on its own scale', (platform, ...lines) => {
  const file = fileFor(platform);
  expect(linesOf(file)).toEqual(lines);
  const said = file.warnings.join('\n');
  expect(said).toContain('Left out “Week 3”, which has no grades yet.');
  expect(said).toContain('“Week 1” 10; “Week 2” 100');
  expect(said).toMatch(/matched to no student: Student 09/);
  expect(said).toMatch(/no grade here.*Student 03/);
  expect(/Excused work has an empty cell.*Student 02/.test(said)).toBe(platform !== 'canvas');
});

test('an empty cell is warned of, and can be a 0 or be left out with its column', () => {
  const plain = classOf(ROSTER, ...books);
  expect(fileFor('moodle', plain).warnings.join()).toMatch(/empty cell may erase.*Student 02/);
  expect(linesOf(fileFor('moodle', plain, { missingIsZero: true })).slice(2)).toEqual([
    'Student 02,102,6,0',
    'Student 03,103,0,0',
  ]);
  const narrow = fileFor('moodle', plain, { without: ['week-2'] });
  expect(linesOf(narrow)[0]).toBe('Name,ID number,Week 1');
  expect(narrow.warnings.join()).not.toContain('empty cell may');
});

test('a platform’s own headings are written back, and none is used twice', () => {
  const roster = [
    'Student,ID,SIS User ID,Section,Week 1 (4107)',
    '  Points Possible,,,,20',
    'Student 01,51,101,A,',
  ].join('\n');
  const twin = week(2, { title: 'Week 1' });
  const file = fileFor('canvas', classOf(roster, books[0], bookOf(twin, work(twin, 1, 0.5))));
  expect(linesOf(file)).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (4107),Week 1 [2]',
    'Points Possible,,,,,20,20',
    'Student 01,51,101,,A,17,10',
  ]);
});

test('Moodle gets a Feedback column only beside an assignment with comments', () => {
  const commented = decided(whole, 1, (decisions) =>
    withOverride(decisions, ['101'], { of: 'total', points: 11, comment: '=Good' }),
  );
  expect(linesOf(fileFor('moodle', commented)).slice(0, 2)).toEqual([
    'Name,ID number,Week 1,Week 2,Feedback: Week 2',
    "Student 01,101,8.5,100,'=Good",
  ]);
});

test('grades that may yet change are held back', () => {
  const forged = { ...two, exercises: [{ id: 'lesson/one', points: 99 }] };
  const doubted = classOf(ROSTER, books[0], bookOf(two, work(forged, 1)));
  expect(linesOf(fileFor('moodle', doubted))[0]).toBe('Name,ID number,Week 1');
  expect(classCsv(termOf(doubted), ',').warnings).toEqual([expect.stringContaining('may change')]);
  const waiting = fileFor('moodle', changed(whole, 0, withoutMarks));
  expect(linesOf(waiting)[0]).toBe('Name,ID number,Week 2');
  expect(waiting.warnings[0]).toContain('have not been checked');
});

test('the spreadsheet is the table', () => {
  expect(linesOf(classCsv(termOf(whole), ';'))).toEqual([
    'Name;ID;Total;Out of;Percent;Missing;Falling behind;Status;Week 1 (out of 10);Week 2 (out of 10);Week 3 (out of 10)',
    'Student 01;101;13,5;20;67,5;0;;;8,5;5;Not collected',
    'Student 02;102;6;10;60;0;;;6;Excused;Not collected',
    'Student 03;103;0;20;0;2;under 60%, 2 missing;;Missing;Missing;Not collected',
    'Student 09;109;10;10;100;0;;Unmatched;10;;',
  ]);
});
