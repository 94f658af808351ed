import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { assignmentToFile } from '../../src/lib/classroom/assignment.ts';
import {
  ASSIGNMENT_FILE,
  assignment,
  CLASS_FILE,
  CODE_FILE,
  GRADEBOOK_FILE,
  HAND_IN_FILE,
  handInText,
  PYTHON_ANSWER,
  programFile,
  student,
} from '../lib/classroom/frozen.ts';
import { scratchFile, scratchFolder, stackbook } from './run-cli.ts';

const totals = (csv) =>
  Papa.parse(csv.trim(), { header: true }).data.map((row) => [row.Name, row.ID, row.Total]);

test('prints grades alone, and refusals on standard error', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'inner'));
  writeFileSync(join(folder, 'inner', 'code.txt'), readFileSync(CODE_FILE));
  writeFileSync(join(folder, 'cut.json'), handInText.slice(0, 99));
  writeFileSync(
    join(folder, 'loop.json'),
    programFile({ name: '=Student 02', id: '02' }, 'for (;;);'),
  );
  const { status, stdout, stderr } = stackbook(
    'grade',
    ASSIGNMENT_FILE,
    HAND_IN_FILE,
    folder,
    'absent.json',
  );
  expect(totals(stdout)).toEqual([
    ["'=Student 02", '02', '0'],
    ['Student 01', '007401', '6'],
  ]);
  expect(stderr).toMatch(
    /cut\.json: .*cut short.*\n.*absent\.json: there is no such file.*\n.*loop\.json: .*reached a limit/,
  );
  expect(status).toBe(0);
});

test('takes a zip and a roster to a file for Canvas, and asks about a doubtful id', () => {
  const zip = zipSync({
    'student01_51_1_work.json': strToU8(handInText),
    'student02_52_2_work.json': strToU8(programFile({ name: 'Student 02', id: '7402' }, '')),
  });
  const roster = Buffer.from(
    'Student;ID;SIS User ID;Section\r\nStudent 02;52;007402;Été\r\nStudent 01;51;007401;Été',
    'latin1',
  );
  const { stdout, stderr } = stackbook(
    'grade',
    ASSIGNMENT_FILE,
    scratchFile('all.zip', zip),
    '--roster',
    scratchFile('class.csv', roster),
    '--for',
    'canvas',
  );
  expect(stdout.split('\r\n').slice(1)).toEqual([
    'Points Possible,,,,,10',
    'Student 01,51,007401,,Été,6',
    '',
  ]);
  expect(stderr).toMatch(/Student 02 \(7402\) is unmatched.*Is it Student 02 \(007402\)\?/);
});

test('scales to --out-of, or to a column of the roster, which is read in --encoding', () => {
  const grade = (...args) => stackbook('grade', ASSIGNMENT_FILE, HAND_IN_FILE, ...args);
  expect(grade('--for', 'moodle', '--out-of', '100').stdout).toContain('Student 01,007401,60\r\n');
  // Żółw, in Windows-1250.
  const roster = Buffer.from(
    'OrgDefinedId,\xaf\xf3\xb3w Points Grade <Numeric MaxPoints:25>,End-of-Line Indicator\n#007401,,#',
    'latin1',
  );
  const args = ['--roster', scratchFile('class.csv', roster), '--for', 'brightspace'];
  expect(grade(...args).stderr).toMatch(/read as Western European.*give --encoding/);
  expect(grade(...args, '--encoding', 'windows-1250', '--column', 'żółw').stdout).toBe(
    'OrgDefinedId,Żółw Points Grade <Numeric MaxPoints:25>,End-of-Line Indicator\r\n#007401,15,#\r\n',
  );
});

test("applies a saved gradebook's decisions", () => {
  const { stdout } = stackbook('grade', GRADEBOOK_FILE, HAND_IN_FILE, '--for', 'moodle');
  expect(stdout).toContain('Student 01,007401,student01,7,Exercise 3: Well argued in class.');
});

test('checks Python', { timeout: 120_000 }, () => {
  const inPython = { ...assignment, language: 'python' };
  const files = [
    assignmentToFile(inPython),
    programFile(student, PYTHON_ANSWER, inPython),
    programFile({ name: 'Student 02', id: '2' }, 'while True: pass', inPython),
  ];
  const { stdout, stderr } = stackbook(
    'grade',
    ...files.map((text) => scratchFile('file.json', text)),
  );
  expect(totals(stdout).map((row) => row[2])).toEqual(['3', '0']);
  expect(stderr).toMatch(/Student 02.*reached a limit/);
});

test.each([
  [[ASSIGNMENT_FILE], /Name an assignment and its hand-ins/],
  [[HAND_IN_FILE, ASSIGNMENT_FILE], /not a Stackbook assignment\. It is a Stackbook hand-in/],
  [[ASSIGNMENT_FILE, 'package.json'], /not a Stackbook hand-in\.\nNothing was graded/],
  [[ASSIGNMENT_FILE, HAND_IN_FILE, '--for', 'paper'], /canvas, moodle, brightspace or blackboard/],
  [[ASSIGNMENT_FILE, HAND_IN_FILE, '--out-of', 'ten'], /--out-of cannot be "ten"/],
  [[ASSIGNMENT_FILE, HAND_IN_FILE, '--column', 'Quiz'], /--column needs a roster/],
  [
    [ASSIGNMENT_FILE, HAND_IN_FILE, '--roster', 'package.json'],
    /package\.json: This is not a roster/,
  ],
])('refuses %j', (args, message) => {
  expect(stackbook('grade', ...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a saved class takes a mixed pile, and gives a column for each assignment', () => {
  const third = { name: 'Student 03', id: '007403' };
  const pile = [assignment, { ...assignment, id: 'unknown', title: 'Another' }].map((set) =>
    scratchFile('work.json', programFile(third, '', set)),
  );
  const { stdout, stderr, status } = stackbook('grade', CLASS_FILE, ...pile, '--for', 'canvas');
  expect(Papa.parse(stdout.trim()).data.map((row) => [row[0], ...row.slice(5)])).toEqual([
    ['Student', assignment.title, 'Week 2'],
    ['Points Possible', '10', '5'],
    ['Student 01', '6', 'EX'],
    ['Student 02', '', '5'],
    ['Student 03', '0', ''],
  ]);
  expect(stderr).toContain('Left out 1 hand-in for “Another”');
  expect(status).toBe(0);
  expect(totals(stackbook('grade', CLASS_FILE).stdout).map((row) => row[2])).toEqual([
    '6',
    '5',
    '0',
  ]);
  expect(stackbook('grade', CLASS_FILE, '--column', 'Week 2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--column is for one assignment'),
  });
});
