import type { ByHand } from '../../../lib/classroom/grading/written.ts';
import { counted } from '../../../lib/common/counted.ts';

export const writtenMessages = {
  title: 'Written answers',
  progress: (toMark: number, all: number): string =>
    toMark > 0 ? `${toMark} of ${all} to mark` : `${counted(all, 'answer')}, none to mark`,
  open: (isDone: boolean): string => (isDone ? 'Look again' : 'Mark them'),
  question: 'The question',
  modelAnswer: 'Model answer',
  noModelAnswer: 'The lesson gives none.',
  answer: 'Their answer',
  place: (at: number, all: number): string => `Answer ${at} of ${all}`,
  states: {
    waiting: 'To mark',
    changed: 'Changed since you marked it',
    marked: 'Marked',
  } satisfies Record<ByHand, string>,
  before: 'The answer that you marked',
  keys: 'Type the points. Enter saves and goes to the next answer to mark; Tab goes to the comment; ↑ and ↓ go through everyone.',
  gave: (who: string, points: number, outOf: number): string =>
    `${who} has ${points} out of ${outOf}${points > outOf ? ', which gives a bonus' : ''}.`,
  done: 'Every written answer is marked.',
};
