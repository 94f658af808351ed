import { describe, expect, test } from 'vitest';
import {
  assignmentLink,
  assignmentToCode,
  assignmentToFile,
  newAssignmentId,
  readAssignment,
} from '../../../src/lib/classroom/assignment.ts';
import { daysLate, formatInstant, instantIn, wallTimeIn } from '../../../src/lib/classroom/due.ts';
import {
  handInFileName,
  handInToCode,
  handInToFile,
  readHandIn,
  recordOf,
  withAttempt,
} from '../../../src/lib/classroom/hand-in.ts';
import { ownSeed, readStudent, tidyId } from '../../../src/lib/classroom/student.ts';
import { seededRandom } from '../../../src/lib/common/random.ts';
import { assignment, handInOf, ON_TIME } from './class.ts';

const PAGE = 'https://school.example/stackbook/assignment/';
const now = new Date(ON_TIME);

function withMaze(side) {
  const random = seededRandom(side);
  const grid = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, () => (y === 0 ? 0 : random.pick([0, 2]))),
  );
  const maze = { grid, start: { x: 0, y: 0 }, exits: [{ x: side - 1, y: 0 }] };
  return { ...assignment, custom: { discs: 4, maze } };
}

describe('an assignment', () => {
  test('comes back from its file, its link and its code', () => {
    const own = { ...withMaze(20), id: newAssignmentId() };
    const link = assignmentLink(PAGE, own);
    expect(link.length).toBeLessThan(2000);
    for (const text of [assignmentToFile(own), link, `See (${link}).`, assignmentToCode(own)]) {
      expect(readAssignment(text)).toEqual(own);
    }
  });

  test('with a large maze has a long link, which opens', () => {
    const link = assignmentLink(PAGE, withMaze(200));
    expect(link.length).toBeGreaterThan(5000);
    expect(readAssignment(link)).toEqual(withMaze(200));
    expect(readAssignment(assignmentToFile(withMaze(200)))).toEqual(withMaze(200));
  });

  test('has no link of over 64,000 characters', () => {
    const page = PAGE + 'x'.repeat(64_000 - assignmentLink(PAGE, assignment).length);
    expect(assignmentLink(page, assignment)).toHaveLength(64_000);
    expect(assignmentLink(`${page}x`, assignment)).toBeNull();
  });

  test('leaves earlier editions out of its link only where it then fits more places', () => {
    const earlier = [{ language: 'python', custom: withMaze(200).custom }];
    const linked = (one) => readAssignment(assignmentLink(PAGE, { ...one, earlier }));
    expect(linked(assignment).earlier).toBeUndefined();
    expect(linked(withMaze(190)).earlier).toEqual(earlier);
  });

  test.each([
    [{ title: ' ' }, /at title: it needs a title/],
    [{ due: { at: '2027-03-01T17:00', zone: 'UTC' } }, /at due\.at/],
    [{ exercises: [{ id: 'a/b', points: -1 }] }, /exercises\.0\.points.*from 0 to 1000/],
    [{ exercises: [...assignment.exercises, ...assignment.exercises] }, /listed twice/],
    [{ custom: { discs: 2.5 } }, /whole number/],
    [
      { custom: { maze: { grid: [[2]], start: { x: 0, y: 0 }, exits: [{ x: 0, y: 0 }] } } },
      /in a wall/,
    ],
  ])('is refused for %j', (fault, message) => {
    expect(() => readAssignment(assignmentToFile({ ...assignment, ...fault }))).toThrow(message);
  });

  test('says when its link was cut', () => {
    expect(() => readAssignment(assignmentLink(PAGE, assignment).slice(0, -9))).toThrow(
      /cut short/,
    );
  });
});

describe('a due date', () => {
  test.each([
    ['2027-01-15T23:59', 'America/New_York', '2027-01-16T04:59:00.000Z'],
    ['2027-07-15T23:59', 'America/New_York', '2027-07-16T03:59:00.000Z'],
    ['2027-03-01T00:00', 'Asia/Kathmandu', '2027-02-28T18:15:00.000Z'],
    // London's clocks show 01:30 twice that night.
    ['2027-10-31T01:30', 'Europe/London', '2027-10-31T01:30:00.000Z'],
  ])('%s in %s is one instant', (wallTime, zone, instant) => {
    expect(instantIn(wallTime, zone)).toBe(instant);
    expect(wallTimeIn(instant, zone)).toBe(wallTime);
  });

  test('that does not exist is refused, and an unknown zone is shown as UTC', () => {
    expect(() => instantIn('2027-02-30T12:00', 'UTC')).toThrow(/date and a time/);
    expect(formatInstant(ON_TIME, 'Mars/Olympus')).toMatch(/12:00 UTC/);
  });

  test('lasts to the end of its minute, and then counts days begun', () => {
    const times = ['01T17:00:59', '01T17:01:00', '02T17:00:59', '02T17:01:00'];
    const days = times.map((time) => daysLate(`2027-03-${time}Z`, assignment.due.at));
    expect(days).toEqual([0, 1, 1, 2]);
  });
});

describe('a student', () => {
  test('has one id however it is typed, with its leading zeros', () => {
    for (const typed of ['ab-007', ' AB-007\n', 'a b–007', 'ＡＢ－００７', 'ab-\u200b007']) {
      expect(tidyId(typed)).toBe('ab-007');
    }
    expect(() => readStudent('Student 01', ' ')).toThrow('Give your id.');
  });

  test('has seeds that no other id, exercise or assignment gives', () => {
    const seeds = ['7', '07', '70'].flatMap((id) => [
      ownSeed(assignment, id, 'lesson/one'),
      ownSeed({ ...assignment, id: 'week-2' }, id, 'lesson/one'),
      ownSeed(assignment, id, 'lesson/two'),
    ]);
    expect(new Set(seeds).size).toBe(9);
  });
});

describe('a hand-in', () => {
  const handIn = handInOf('Étudiant 01', '007', ['// 递归\nf([\n1,\n2\n])', [1, [2, 3]]]);
  const code = handInToCode(handIn, now);

  test('keeps the first attempt, the counted answer and a draft', () => {
    const attempt = (from, answer, counts) =>
      withAttempt(from, 'lesson/one', { answer, counts }, now);
    const tried = attempt(
      attempt(attempt(handInOf('A', '1', []), null, true), 'best', true),
      'worse',
      false,
    );
    const work = recordOf(readHandIn(handInToFile(tried, now)), 'lesson/one');
    expect(work).toMatchObject({ answer: 'best', draft: 'worse', attempts: 3 });
    expect(work.first).toBeNull();
  });

  test('drops scores and seeds that are written into its file', () => {
    const edited = JSON.parse(handInToFile(handIn, now));
    edited.score = 10;
    Object.assign(edited.work[0], { score: 1, seed: 'other', round: 3 });
    expect(readHandIn(JSON.stringify(edited))).toEqual(handIn);
  });

  test.each([
    ['as it is', code],
    ['on one line', code.replaceAll('\n', ' ')],
    ['wrapped and quoted', `On Monday you wrote:\n${code.replace(/.{7}/g, '$&\r\n> > ')}\nThanks`],
    ['in paragraphs', `<p>${code.replaceAll('\n', '</p>&nbsp;<p dir="ltr">')}</p>`],
    [
      'with entities',
      code.replaceAll('\n', '<br />').replaceAll('A', '&#65;').replace('-', '&#x2d;'),
    ],
    ['with soft hyphens', code.replace(/.{5}/g, '$&\u00ad<wbr>')],
  ])('opens from its code %s', (_, text) => {
    expect(readHandIn(text)).toEqual(handIn);
  });

  test('is refused when cut, nested absurdly or something else', () => {
    expect(() => readHandIn(code.slice(0, -30))).toThrow(/code was cut short/);
    const deep = handInToFile(handInOf('A', '1', ['X']), now).replace(
      '"X"',
      '['.repeat(9999) + ']'.repeat(9999),
    );
    expect(() => readHandIn(deep)).toThrow(/nested too deeply/);
    expect(() => readHandIn(assignmentToFile(assignment))).toThrow(/It is a Stackbook assignment/);
  });

  test('has a safe file name', () => {
    expect(handInFileName(handInOf('A', '../../x'))).toBe('x-Week-1.hand-in.json');
  });
});
