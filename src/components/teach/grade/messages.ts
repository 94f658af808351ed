import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { formatInstant } from '../../../lib/classroom/due.ts';
import { roundPoints } from '../../../lib/classroom/grading/score.ts';
import { messages as classroom } from '../../../lib/classroom/messages.ts';
import { ownItemOf } from '../../../lib/classroom/own-items.ts';
import { allOf, counted, plural } from '../../../lib/common/counted.ts';
import { LANGUAGES } from '../../../lib/languages/languages.ts';
import { editions } from './edition-messages.ts';
import { choice, opening, start } from './opening-messages.ts';
import { classView, results, rules, table } from './results-messages.ts';

/** The assignment's language is that of the book's exercises. A teacher's lesson has its own. */
function askedIn(assignment: Assignment): string[] {
  const [language, ...puzzles] = classroom.questions(assignment);
  const languages = assignment.exercises.map(({ id }) => {
    const lesson = ownItemOf(assignment, id)?.lesson;
    return lesson ? LANGUAGES[lesson.language].name : language;
  });
  return [allOf([...new Set(languages)]), ...puzzles];
}

export const messages = {
  start,
  opening,
  choice,
  editions,
  results,
  table,
  classView,
  rules,
  close: 'Close',
  facts: (assignment: Assignment): string => {
    const { exercises, due, mode } = assignment;
    return [
      counted(exercises.length, 'exercise'),
      counted(roundPoints(exercises.reduce((sum, { points }) => sum + points, 0)), 'point'),
      due ? `due ${formatInstant(due.at, due.zone)}` : 'no due date',
      mode,
      ...askedIn(assignment),
    ].join(' · ');
  },
  gradebook: {
    all: 'All gradebooks',
    theClass: 'The class',
    saved: 'Saved in this browser',
    saving: 'Saving…',
    failed: 'Not saved in this browser',
    saveFile: 'Save to a file',
    notForGood:
      'Save to a file when you finish. Safari may delete this gradebook after seven days without a visit, and a school computer may forget it sooner.',
    holdsSolutions: 'The file holds your solutions and hidden tests, so keep it from students.',
    exercises: 'the exercises',
    lessonsChanged: (titles: readonly string[]): string =>
      `The notebook of ${allOf(titles.map((title) => `“${title}”`))} has changed since this was assigned. These marks still follow the version that was assigned.`,
  },
  handIns: {
    title: 'Hand-ins',
    state: (count: number, isChecked: boolean): string =>
      count === 0
        ? 'Drop the zip of all submissions, or any files.'
        : `${counted(count, 'hand-in')}${isChecked ? ' checked' : ''}.`,
    chooseFiles: 'Choose hand-ins',
    chooseFolder: 'Choose a folder',
    pasted: 'Pasted text',
    paste: {
      open: 'Paste codes instead',
      label: 'Any number of hand-in codes, or your assignment’s link',
      submit: 'Read the codes',
    },
  },
  roster: {
    title: 'Roster',
    why: 'Add your platform’s gradebook export, or any class list, to see who is missing.',
    holds: (count: number): string => `${counted(count, 'student')} on the roster.`,
    isShared: 'It is the class’s roster: a change reaches every assignment.',
    choose: 'Choose a roster',
    replace: 'Choose another roster',
    howRead: 'How it was read',
    remove: 'Remove the roster',
    paste: {
      open: 'Paste cells instead',
      label: 'Names and ids, copied from a spreadsheet',
      submit: 'Read the cells',
    },
  },
  checking: {
    progress: (done: number, total: number, title?: string): string =>
      `Checking ${title ? `“${title}”` : 'hand-ins'}: ${done} of ${total}`,
    pause: 'Pause',
    paused: 'Checking is paused.',
    waiting: (count: number): string => `${counted(count, 'hand-in')} still to check.`,
    resume: 'Carry on checking',
  },
  attention: {
    questions: (count: number): string =>
      plural(count, 'Whose is this hand-in?', `Whose are these ${count} hand-ins?`),
    acceptAll: (count: number): string => `Accept the ${count} that have one suggestion`,
    refused: (count: number): string => `${counted(count, 'file')} could not be graded`,
    clear: 'Clear this list',
    changes: (count: number): string => `Grades that changed: ${count}`,
    notices: (count: number): string => `Graded, but worth a look: ${count}`,
    earlierEditions: (count: number): string =>
      `${counted(count, 'student')} answered an earlier edition, which needs nothing from you`,
  },
  attach: {
    itIs: (who: string): string => `It is ${who}`,
    someoneElse: 'Someone else…',
    sayWho: 'Say whose it is…',
    belongsTo: 'It belongs to',
    choose: 'Choose…',
    separate: (hasRoster: boolean): string =>
      hasRoster ? 'A student who is not on the roster' : 'A student of its own',
    ignored: 'Nobody: leave it out',
    isMissing: ', missing',
    confirm: 'Confirm',
  },
  sheets: {
    title: (count: number): string => plural(count, 'Feedback sheet', `${count} feedback sheets`),
    what: 'Each student starts a new page. Your browser can print to a PDF.',
    sheets: 'the sheets',
    noVerdicts:
      'The checker did not load, so some answers have no sentence of feedback. The grades, the answers and your comments are all here.',
    showHidden: 'Show each student the hidden test that their answer fails',
    making: 'Writing the sheets…',
    print: 'Print',
    save: (count: number): string => plural(count, 'Save as text', 'Save a file for each'),
    back: 'Back to the gradebook',
  },
};
