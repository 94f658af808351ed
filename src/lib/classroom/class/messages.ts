import { counted } from '../../common/counted.ts';
import type { BehindRule } from './school-class.ts';
import type { ClassRow, Standing } from './totals.ts';

const standings: Readonly<Record<Standing, string>> = {
  graded: 'Graded',
  missing: 'Missing',
  excused: 'Excused',
  'not-due': 'Not due',
  'not-collected': 'Not collected',
  unchecked: 'Not checked',
  none: 'Nothing handed in',
};

const statuses: Readonly<Record<ClassRow['status'], string>> = {
  member: '',
  unlisted: 'Not on the roster',
  unmatched: 'Unmatched',
};

export const messages = {
  standings,
  statuses,
  toMark: (titles: readonly string[]): string => `To mark: ${titles.join('; ')}`,
  noName: 'Give the class a name, such as “Year 9, period 2”.',
  longName: (most: number): string => `A class’s name can have at most ${most} characters.`,
  nameTaken: (name: string): string => `You already have a class called “${name}”.`,
  copyName: (name: string): string => `${name} (from a file)`,
  full: (name: string, most: number): string =>
    `“${name}” has ${most} assignments, which is the limit for a class.`,
  gone: 'This class is no longer in this browser.',
  tooLarge: (bytes: number): string =>
    `This class is larger than ${bytes / 1e6} MB, the limit for a file. Open each assignment, and save its gradebook to a file.`,
  inGradebook: (number: number, cause: string): string =>
    `Gradebook ${number} of this class cannot be opened. ${cause}`,
  twice: 'This class is damaged: it holds two gradebooks for one assignment.',
  whyBehind: ({ behind, missing }: ClassRow, rule: BehindRule): string =>
    behind
      .map((test) => (test === 'missing' ? `${missing} missing` : `under ${rule.belowPercent}%`))
      .join(', '),
  headings: ['Name', 'ID', 'Total', 'Out of', 'Percent', 'Missing', 'Falling behind', 'Status'],
  columnHeading: (title: string, outOf: number): string => `${title} (out of ${outOf})`,
  heldChecking: (title: string): string =>
    `Left out “${title}”, as some of its hand-ins have not been checked.`,
  heldEdition: (title: string): string =>
    `Left out “${title}”, until you answer its gradebook’s question “Is this edition yours?”`,
  mayChange: (title: string): string =>
    `The grades for “${title}” may change when you answer its gradebook’s question “Is this edition yours?”`,
  about: (title: string, warning: string): string => `“${title}”: ${warning}`,
  heldEmpty: (title: string): string => `Left out “${title}”, which has no grades yet.`,
  unknownAssignment: (count: number, title: string): string =>
    `Left out ${counted(count, 'hand-in')} for “${title}”, which is not one of this class’s assignments.`,
};
