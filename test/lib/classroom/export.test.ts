import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { plainCsv } from '../../../src/lib/classroom/export/plain.ts';
import { canvasExport, moodleExport } from '../../../src/lib/classroom/export/platforms.ts';
import {
  decideAbout,
  NO_DECISIONS,
  withOverride,
} from '../../../src/lib/classroom/grading/decisions.ts';
import { tableOf } from '../../../src/lib/classroom/grading/table.ts';
import { assignment, gradebookOf, handInOf } from './class.ts';

const handIns = [handInOf('Élève Un', '007', [1, 0.25]), handInOf('Stranger', '999')];
const decisions = withOverride(decideAbout(NO_DECISIONS, ['008'], { excused: true }), ['007'], {
  of: 'lesson/two',
  points: null,
  comment: 'Close,\nbut no.',
});
const tableFor = (roster) => tableOf(gradebookOf(handIns, roster, decisions));
const lines = (csv) => csv.split('\r\n').slice(0, -1);

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Old (4)
"Trois, Élève",53,009,e3,A,1
"Un, Élève",51,007,e1,A,1
"Deux, Élève",52,008,e2,B,1`;

test('for Canvas: its own columns, points possible, EX, and no strangers', () => {
  const { csv, warnings } = canvasExport(tableFor(CANVAS));
  expect(lines(csv)).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 1',
    'Points Possible,,,,,10',
    '"Trois, Élève",53,009,e3,A,',
    '"Un, Élève",51,007,e1,A,5.5',
    '"Deux, Élève",52,008,e2,B,EX',
  ]);
  expect(warnings).toEqual([expect.stringContaining('Stranger (999)')]);
});

test("for Canvas: a school's id never stands in Canvas's own ID column", () => {
  expect(lines(canvasExport(tableFor('Name,ID\nÉlève Un,007')).csv)[2]).toBe('Élève Un,,007,,,5.5');
});

test.each([
  ['Final Score practice', 'final score practice'],
  ['Recursion (2)', 'Recursion [2]'],
])('for Canvas: the title %s is not dropped or misread', (title, heading) => {
  const table = tableOf({ ...gradebookOf([]), assignment: { ...assignment, title } });
  expect(lines(canvasExport(table).csv)[0].split(',')[5]).toBe(heading);
});

test('for Moodle: only rows that it can match, as one unknown aborts its import', () => {
  const roster =
    'First name,Last name,ID number,Email address\nÉlève,Un,007,un@s.example\nÉlève,Deux,008,\nÉlève,Trois,,';
  const { csv, matchBy, warnings } = moodleExport(tableFor(roster));
  expect(lines(csv)).toEqual([
    'Name,Email address,ID number,Week 1,Feedback',
    'Élève Un,un@s.example,007,5.5,"Exercise 2: Close, but no."',
    'Élève Deux,,008,,Excused.',
  ]);
  expect(matchBy).toBe('ID number');
  expect(warnings.join()).toMatch(/Stranger.*Élève Trois/);
});

test('for a spreadsheet: everyone in roster order, marked as UTF-8', () => {
  expect(lines(plainCsv(tableFor(CANVAS), ','))).toEqual([
    '\uFEFFName,ID,Total,Out of,Percent,Status,Late penalty,lesson/one (out of 4),lesson/two (out of 6),Handed in (Europe/London),Comments',
    '"Trois, Élève",009,,10,,Missing,,,,,',
    '"Un, Élève",007,5.5,10,55,Handed in,,4,1.5,2027-03-01 12:00,"Exercise 2: Close, but no."',
    '"Deux, Élève",008,,10,,Excused,,,,,',
    'Stranger,999,10,10,100,"Unmatched, Not on the roster",,4,6,2027-03-01 12:00,',
  ]);
  expect(plainCsv(tableFor(CANVAS), ';')).toContain('Un, Élève;007;5,5;10;55;');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', 'x;=1'])(
  'the name or id %j stays text',
  (text) => {
    const book = gradebookOf([handInOf(text, text)]);
    const table = tableOf({ ...book, assignment: { ...assignment, title: text } });
    for (const csv of [plainCsv(table, ','), canvasExport(table).csv, moodleExport(table).csv]) {
      expect(csv).toContain(text.trim().replace(/[=+@-]/, "'$&"));
      for (const delimiter of [',', ';']) {
        expect(
          Papa.parse(csv, { delimiter })
            .data.flat()
            .filter((cell) => /^\s*[=+@-]/.test(cell)),
        ).toEqual([]);
      }
    }
  },
);
