import type { Score } from '../../../lib/classroom/grading/score.ts';
import { counted } from '../../../lib/common/counted.ts';

export const studentMessages = {
  previous: 'Previous',
  next: 'Next',
  otherStudent: (which: string): string => `${which} student`,
  grade: (total: number | null, possible: number): string =>
    total === null ? 'No grade' : `${total} out of ${possible}`,
  showing: 'Hand-in shown',
  counts: 'counts',
  sheet: 'Feedback sheet',
  parts: 'This student’s work',
  overview: 'Overview',
  exercise: (number: number): string => `Ex. ${number}`,
  void: 'Void',

  handIns: 'Hand-ins',
  nothingHandedIn: 'Nothing has been handed in.',
  handIn: (when: string, { earned, daysLate, penalty }: Score): string =>
    `${when}: ${counted(earned, 'point')}` +
    (daysLate > 0 ? `, ${counted(daysLate, 'day')} late` : '') +
    (penalty > 0 ? `, after a penalty of ${penalty}` : ''),
  decisions: 'Your decisions',
  extendTo: (zone: string): string => `Deadline for this student (${zone})`,
  grant: 'Grant extension',
  withdraw: 'Withdraw it',
  extended: (until: string): string => `Extended to ${until}.`,
  excuse: 'Excuse this student from the assignment',
  move: (who: string): string => `Is the work signed “${who}” someone else’s?`,

  question: 'Their question',
  answer: (attempts: number): string =>
    attempts === 0
      ? 'Their answer, unfinished'
      : `Their answer, after ${counted(attempts, 'attempt')}`,
  noAnswer: 'No answer.',
  emptyAnswer: '(empty)',
  notChecked: 'Not checked yet.',
  believed: (belief: string): string => `Their first attempt suggests the belief “${belief}”.`,
  firstAttempt: 'First attempt',
  modelAnswer: 'Model answer',
  theModelAnswer: 'the model answer',
  playProgram: 'Open their program in the player',
  playRun: 'Open the run in the player',
  theVerdict: 'the verdict',
  theQuestion: 'their question',
  theRun: 'the run',
  noRun: 'There is no run to show: the program never started.',

  override: {
    points: (outOf: number): string => `Your own score, out of ${outOf}`,
    total: (outOf: number): string => `Your own total, out of ${outOf}`,
    byHand: (outOf: number): string => `Points, out of ${outOf}`,
    saveAndGo: 'Save and go on',
    asChecked: 'As checked',
    comment: 'Comment to the student',
    generalComment: 'Comment on the whole',
    save: 'Save',
    saved: 'Saved. Empty the fields to undo it.',
    bonus: (outOf: number): string => `That is more than ${outOf}, so it gives a bonus.`,
    bonusUnsaved: 'It is not saved until you press Enter twice.',
    confirmBonus: 'Press Enter again to give it, or type another number.',
    notPoints: 'Give a number of points from 0 up, such as 1.5, or leave it empty.',
  },
};
