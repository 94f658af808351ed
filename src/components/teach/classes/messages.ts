import type { BehindRule, SchoolClass } from '../../../lib/classroom/class/school-class.ts';
import type { ClassRow } from '../../../lib/classroom/class/totals.ts';
import { formatInstant } from '../../../lib/classroom/due.ts';
import type { Table } from '../../../lib/classroom/grading/table.ts';
import { allOf, counted, formatNumber, plural } from '../../../lib/common/counted.ts';

/** Rounded down, so that nobody who is under 60% is shown as 60%. */
const percent = (value: number): string => `${Math.floor(value)}%`;
const points = (value: number): string => formatNumber(value, { maximumFractionDigits: 2 });

function behindRule({ belowPercent, missing }: BehindRule): string {
  const tests = [
    belowPercent > 0 && `a total under ${belowPercent}%`,
    missing > 0 && `${missing} or more missing assignments`,
  ].filter(Boolean);
  return tests.length > 0
    ? `Falling behind means ${tests.join(', or ')}.`
    : 'Nobody is marked as falling behind, as both tests are off.';
}

export const messages = {
  nav: 'Classes',
  percent,
  outOf: (earned: number, possible: number): string => `${points(earned)} of ${points(possible)}`,
  facts: ({ roster, assignments }: SchoolClass): string =>
    `${roster ? counted(roster.students.length, 'student') : 'No roster yet'} · ${counted(assignments.length, 'assignment')}`,
  start: {
    title: 'Your classes',
    lede: 'Give a roster once, drop hand-ins all term, and see every student’s total. Nothing is uploaded.',
    make: 'Make a class',
    makeWhat: 'Make one for each group that you teach. Two classes can be set the same assignment.',
    name: 'Name of the class',
    submit: 'Make the class',
    open: 'Open a saved class',
    openWhat: 'One file holds its roster and all its gradebooks.',
    choose: 'Choose a class file',
    notAClass: (name: string): string =>
      `${name} is not a saved class. To grade hand-ins or add a gradebook, open a class and drop them there.`,
    stored: 'Classes in this browser',
    unreadable: 'A class that this version of the site cannot read',
    notHere: 'That class is not in this browser. Open its file, or choose another.',
  },
  screen: {
    all: 'All classes',
    loading: 'Opening the class…',
    toTable: 'Go to the table',
    saveFile: 'Save the class to a file',
    notForGood:
      'Save to a file when you finish. Safari may delete this class after seven days without a visit, and a school computer may forget it sooner.',
    unreadable: (count: number): string =>
      `This version of the site cannot read ${counted(count, 'gradebook')} of this class. The totals, the exports and the class’s file are without ${plural(count, 'it', 'them')}: see Assignments.`,
    formerRoster: (count: number): string => `Go back to the roster of ${count}`,
    handIns: (count: number, isChecked: boolean): string =>
      count === 0
        ? 'Drop hand-ins for any assignments, all at once. Each goes to its own gradebook.'
        : `${counted(count, 'hand-in')}${isChecked ? ' checked' : ''}. Drop more, for any assignments.`,
    edited: (title: string): string => `“${title}”:`,
    attention: 'Gradebooks that need a look',
    needs: {
      editions: (count: number): string => `${counted(count, 'question')} about an edition`,
      toMark: (count: number): string =>
        `${counted(count, 'written answer')} to mark, so the totals are not final`,
      changes: (count: number): string => `${counted(count, 'grade')} changed`,
      refused: (count: number): string => `${counted(count, 'file')} could not be graded`,
    },
  },
  parts: {
    title: 'The term',
    students: 'Students',
    misconceptions: 'Misconceptions',
    assignments: 'Assignments',
    settings: 'Settings',
  },
  table: {
    empty: 'Give a roster or drop hand-ins, and the students will appear here.',
    label: 'Students by assignments',
    filters: {
      all: 'Everyone',
      behind: 'Falling behind',
      missing: 'Missing work',
      unmatched: 'Unmatched',
    },
    lowestFirst: 'Lowest total first',
    behind: 'Behind',
    late: 'late',
    toMark: '+ to mark',
    rule: behindRule,
    key: 'Missing work counts as 0. Work that is excused, not due, not collected or still to mark is left out of the total. Choose a name or a score to see the work.',
    summary: (behind: number, all: number): string =>
      `${behind} of ${counted(all, 'student')} ${plural(behind, 'is', 'are')} falling behind.`,
  },
  student: {
    total: ({ earned, possible, percent: share }: ClassRow): string =>
      share === null
        ? 'Nothing counts yet.'
        : `${points(earned)} of ${points(possible)} so far, which is ${percent(share)}.`,
    behind: (why: string): string => `Falling behind: ${why}.`,
  },
  misconceptions: {
    why: 'What wrong first attempts suggest that students believe, over all the assignments. Choose a name to see that answer.',
    heldBy: (students: number, titles: readonly string[]): string =>
      `${counted(students, 'student')}, in ${titles.length > 3 ? counted(titles.length, 'assignment') : allOf(titles)}`,
    times: (count: number): string => (count > 1 ? `(${count} assignments)` : ''),
  },
  assignments: {
    inClass: 'In this class',
    none: 'None yet. Drop hand-ins, or add an assignment here.',
    facts: ({ gradebook: { assignment, submissions }, possible }: Table): string =>
      [
        counted(possible, 'point'),
        assignment.due
          ? `due ${formatInstant(assignment.due.at, assignment.due.zone)}`
          : 'no due date',
        counted(submissions.length, 'hand-in'),
      ].join(' · '),
    notices: (count: number): string => (count > 0 ? ` · ${count} worth a look` : ''),
    remove: 'Take out',
    removeTitle: 'Take this assignment out of the class?',
    removeWhy: (title: string): string =>
      `“${title}” will no longer count in this class. Its gradebook can stay on the Grade page, in no class, or be erased with its hand-ins and your decisions.`,
    keep: 'Keep the gradebook',
    cannotKeep:
      'The Grade page already has a gradebook for this assignment. Remove that one first, or open this one and save it to a file.',
    add: 'Add to this class',
    addOne: 'Add',
    addWhat:
      'Those that you make on the Assign page are offered here, as are gradebooks that are in no class. You can also drop either’s file under Hand-ins.',
    isGradebook: (count: number): string => `a gradebook with ${counted(count, 'hand-in')}`,
    isAssignment: 'an assignment from the Assign page',
  },
  settings: {
    rename: 'Rename',
    behind: 'Falling behind',
    belowPercent: 'A total under this percentage',
    missing: 'Or this many missing assignments',
    off: 'Give 0 to turn a test off.',
    badNumber: (most: number): string => `Give a whole number from 0 to ${most}.`,
    erase: 'Erase this class',
    eraseWhat: 'It holds names and grades. On a shared computer, save it to a file and erase it.',
    eraseTitle: 'Erase this class?',
    eraseWhy: (name: string): string =>
      `“${name}” will be erased from this browser, with its roster, gradebooks and your decisions.`,
  },
  export: {
    state: (ready: number, all: number): string =>
      all === 0
        ? 'One file, with a column for each assignment.'
        : `One file, with a column for each assignment: ${ready} of ${all} ready.`,
    askFirst: 'First say whose the hand-ins below are.',
    options: 'Options and columns',
    columns: 'Columns in a platform’s file',
    column: (title: string, outOf: number): string => `${title}, out of ${outOf}`,
    scaleWhere: 'Set a column’s maximum in its gradebook’s Export card.',
    missingIsZero: 'Send the platform 0 for missing work',
    nextPlain: 'It lists everyone in roster order, with totals, and every assignment’s own points.',
  },
};
