import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { formatInstant } from '../../../lib/classroom/due.ts';
import { allOf, counted } from '../../../lib/common/counted.ts';

const MOST_NAMES = 3;

export const editions = {
  takenUp: (differences: string): string =>
    `The gradebook now follows your latest edit. ${differences}`,
  question: 'Is this edition yours?',
  why: 'It differs from the one in this gradebook, and a student could have edited it. Until you say, grades follow the gradebook’s.',
  source(names: readonly string[]): string {
    if (names.length === 0) return 'It is in your list on the Teach page.';
    const rest = names.length - MOST_NAMES;
    const shown = [...names.slice(0, MOST_NAMES), ...(rest > 0 ? [counted(rest, 'other')] : [])];
    return `Handed in by ${allOf(shown)}.`;
  },
  latest: 'Yes, my latest',
  needsFile: 'If it is your latest, drop its teacher’s file under Hand-ins.',
  earlier: 'Yes, an earlier one',
  notMine: 'No',
  title: 'Other editions',
  what: 'Points and the due date follow the edition at the top of this page. Each of these differs from it. One that you make the latest is the latest on the Teach page too.',
  accepted: 'Mark answers to it against its own questions',
  name: (index: number, title: string): string => `${index + 1}. ${title}`,
  when: ({ editedAt }: Assignment, zone: string): string =>
    editedAt ? `Edited ${formatInstant(editedAt, zone)}` : 'Not dated',
  makeLatest: (index: number): string => `Make number ${index + 1} the latest`,
};
