import type { Side } from '../../../lib/classroom/class/merge.ts';
import { formatInstant, localZone } from '../../../lib/classroom/due.ts';
import { listOf } from '../../../lib/classroom/export/platform-messages.ts';
import type { Refusal } from '../../../lib/classroom/intake/input-files.ts';
import { counted, plural } from '../../../lib/common/counted.ts';
import { reasonText } from '../../../lib/common/reasons.ts';

const MOST_REASONS = 10;

export const start = {
  title: 'Grade an assignment',
  lede: 'Drop the hand-ins, and every answer is checked again in this browser. Nothing is uploaded.',
  drop: 'Drop the hand-ins',
  dropWhat:
    'The zip of all submissions from Canvas, Moodle or Google Drive, just as you downloaded it. ' +
    'Single files and folders work too, and a mixed pile is sorted by assignment.',
  dropAlso: 'You can also drop your assignment file, or a gradebook or a class that you saved.',
  sample: 'No hand-ins yet?',
  sampleWhat:
    'Meet 24 made-up students. Some are late, one is missing, one mistyped an id, and one ' +
    'wrote an endless loop.',
  trySample: 'Try it with a sample class',
  where: 'Where is the zip?',
  places: [
    ['Canvas', 'Open the assignment and choose Download Submissions.'],
    ['Moodle', 'Open the assignment’s submissions and choose Download all submissions.'],
    ['Google Classroom', 'Open the assignment’s folder in Drive, and download the folder.'],
  ],
  trust: 'What can a student fake?',
  trustWhat: [
    'Not a score: a hand-in holds only answers, and each is checked against that student’s own ' +
      'questions. A classmate’s file with the id changed earns nothing.',
    'But the solvers are public, a program can be copied, and attempts and times are the ' +
      'student’s own report. Use it for homework and practice, not for an unwatched exam.',
  ],
  stored: 'Gradebooks in this browser',
  holds: (count: number): string => counted(count, 'hand-in'),
  classHolds: (count: number): string => `a class with ${counted(count, 'assignment')}`,
  unreadable: 'A gradebook that this version of the site cannot read',
  saveCopy: 'Save a copy',
  remove: 'Remove',
  removeTitle: 'Remove this gradebook?',
  removeWhy: (title: string): string =>
    `“${title}” will be erased from this browser, with its hand-ins, roster and your decisions.`,
  removeSure: 'Erase it',
};

export const opening = {
  link: 'The link',
  reading: (count: number): string => `Reading hand-ins…${count > 0 ? ` ${count}` : ''}`,
  makingSample: 'The sample class is doing its homework…',
  sorted: 'Where the hand-ins went',
  inClass: (name: string): string => name && `in ${name}`,
  noHandIns: 'No hand-ins yet.',
  leftOut: (count: number): string =>
    count > 0 ? `Left out ${counted(count, 'hand-in')}.` : 'Left out.',
  rosterUnused: 'A class keeps its own roster. To replace it, drop the new one on the class.',
  report: ({ added, known, refused }: Record<'added' | 'known' | 'refused', number>): string =>
    [
      added > 0 && `Added ${added}.`,
      known > 0 && `Already here: ${known}.`,
      refused > 0 && `Could not use ${refused}.`,
    ]
      .filter(Boolean)
      .join(' '),
  nothingToGrade: (refused: readonly Refusal[], hasRoster: boolean): string =>
    [
      hasRoster
        ? 'That is a roster. Drop the hand-ins first, or with it.'
        : 'No hand-in was found.',
      ...refused.slice(0, MOST_REASONS).map(({ path, reason }) => `${path}: ${reasonText(reason)}`),
      ...(refused.length > MOST_REASONS ? [`And ${refused.length - MOST_REASONS} more.`] : []),
    ].join('\n'),
};

export const choice = {
  assignment: {
    title: 'Is this your assignment?',
    why:
      'Each hand-in carries a copy, which a student could edit. Check the points and the due ' +
      'date, or close this and drop your own assignment file first.',
    take: 'Grade against this',
  },
  'teachers-file': {
    title: 'Grading needs the teacher’s file',
    why: (waiting: number): string =>
      waiting > 0
        ? `${counted(waiting, 'hand-in')} ${plural(waiting, 'is', 'are')} waiting. Students have a copy with no hidden tests, which they could edit, and this browser does not have yours.`
        : 'This is the students’ copy. It has no hidden tests, and this browser does not have yours.',
    confirmTitle: 'Is this your file?',
    confirmWhy:
      'It came with the hand-ins, and its hidden tests will decide the grades. If a student could have sent it, choose your own.',
    take: 'Grade with this file',
    choose: 'Choose the teacher’s file',
    where:
      'Its name ends in “TEACHER-ONLY.assignment.json”. Save it from the Teach page, in the browser where the assignment was made.',
    notAnAssignment: 'This is too large to be an assignment’s file.',
    isLesson: 'This is a lesson. Choose the file of the assignment that sets it.',
    another: (title: string): string => `This is another assignment, “${title}”.`,
  },
  'replace-gradebook': {
    title: 'Replace the gradebook here?',
    why: 'This browser already has a gradebook for this assignment. The file would replace it, decisions and all.',
    take: 'Use the file',
  },
  'update-assignment': {
    title: 'This assignment has been edited',
    why: 'Your gradebook has another edition of it. Hand-ins and your decisions stay either way.',
    take: 'Grade against this edition',
  },
  'join-class': {
    title: 'Add this gradebook to the class?',
    why: 'It keeps its hand-ins, marks and your decisions, and takes the class’s roster in place of its own.',
    take: 'Add it to the class',
    decline: 'Leave it out',
  },
  'bring-gradebook': {
    title: 'Bring your gradebook into the class?',
    why: 'This browser has a gradebook for this assignment that is in no class. It can join with its hand-ins, marks and your decisions, and take the class’s roster.',
    take: 'Bring it into the class',
    decline: 'Start a new one',
  },
  lost: (who: readonly string[]): string =>
    `The class’s roster does not have ${counted(who.length, 'student')} of this gradebook: ${listOf(who)}. You will be asked whose their hand-ins are.`,
  'merge-class': {
    title: 'This class is already here',
    why: (name: string): string =>
      `The file and “${name}” in this browser differ in these parts. Choose which to keep of each. An assignment that only one of them has is kept.`,
    details: 'Name, roster and who is who',
    here: 'Keep this browser’s',
    file: 'Use the file’s',
    newer: 'Newer',
    facts: ({ schoolClass: { name, roster }, gradebook, changedAt }: Side): string =>
      [
        gradebook
          ? counted(gradebook.submissions.length, 'hand-in')
          : `${name} · ${counted(roster?.students.length ?? 0, 'student')}`,
        `changed ${formatInstant(changedAt, localZone())}`,
      ].join(' · '),
    take: 'Open with these choices',
    copy: 'Open the file as a separate class',
  },
  unanswered:
    'This assignment file came with the hand-ins, but at most one of them answers it. A student could have sent it, so check that it is yours.',
  skip: 'Leave this one out',
  differsFromFile:
    'Most of these hand-ins carry another edition or assignment than the file that came with them. If that file is your own, choose it. A student could have edited any of these, so check the points and the due date.',
  older: 'The edition that is here is the later one.',
  keep: 'Keep what is here',
  fromFile: 'From the assignment file that you dropped',
  carriedBy: (count: number): string => `Carried by ${counted(count, 'hand-in')}`,
};
