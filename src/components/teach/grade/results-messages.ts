import type { ExerciseResult } from '../../../lib/classroom/grading/class-view.ts';
import { counted, plural } from '../../../lib/common/counted.ts';

export const results = {
  title: 'Results',
  students: 'Students',
  class: 'Class view',
  rules: 'Grading rules',
};

export const table = {
  empty: 'Grades will appear here once hand-ins have been checked.',
  label: 'Students by exercises',
  filters: {
    all: 'Everyone',
    unmarked: 'To mark',
    missing: 'Missing',
    late: 'Late',
    doubled: 'Doubled',
    unmatched: 'Unmatched',
    excused: 'Excused',
  },
  search: 'Find a student',
  student: 'Student',
  id: 'ID',
  total: 'Total',
  status: 'Status',
  outOf: (points: number): string => `of ${points}`,
  void: 'void',
  noAnswer: 'no answer',
  toMark: 'To mark',
  changed: 'changed',
  more: 'Show more students',
  showing: (shown: number, all: number): string =>
    shown === all ? `${counted(all, 'student')}.` : `${shown} of ${all} students shown.`,
  key: 'Choose a name or a score to see the work. A dash is no answer; a star is a score that you set.',
};

export const classView = {
  summary: (handedIn: number, all: number, median: number, possible: number): string =>
    `${handedIn} of ${all} handed in. The median is ${median} out of ${possible}.`,
  hardest: 'Hardest exercises first',
  hardestWhy: 'Solid is right at the first attempt; striped is right after more.',
  result: ({ tried, rightFirstTime, rightInTheEnd }: ExerciseResult): string =>
    tried === 0
      ? 'Nobody tried it.'
      : `${rightFirstTime} of ${tried} right first time, ${rightInTheEnd} in the end`,
  beliefs: 'Commonest misconceptions',
  beliefsWhy: 'What wrong first attempts suggest that students believe.',
  noBeliefs: 'No first attempt showed a known misconception.',
  more: (count: number): string => `And ${count} more`,
  fewer: 'Show fewer',
  heldBy: (students: number, exercises: readonly number[]): string =>
    `${counted(students, 'student')}, in ${plural(exercises.length, 'exercise')} ${[...exercises].sort((a, b) => a - b).join(', ')}`,
};

export const rules = {
  late: 'Late work',
  percent: 'Percent to take off',
  howOften: 'How often it is taken off',
  eachDay: 'for each day begun',
  once: 'once',
  lateWhy: 'Of the points earned. To grant an extension, open the student.',
  badPercent: (kept: number): string => `Give a number from 0 to 100. It is still ${kept}.`,
  doubled: 'When a student hands in twice',
  latest: 'Count the latest',
  best: 'Count the best, after any late penalty',
  missing: 'When nothing is handed in',
  missingIsZero: 'Give 0, in place of no grade',
  void: 'Void an exercise',
  voidWhy: 'It is dropped from everyone’s total, and from the points possible.',
  checkAgain: 'Check every answer again',
  attachments: 'Hand-ins that you placed',
  attached: (said: string, person: string | null, isIgnored: boolean): string =>
    `${said} ${person ? `counts for ${person}` : isIgnored ? 'is left out' : 'has a row of its own'}`,
  undo: 'Undo',
};
