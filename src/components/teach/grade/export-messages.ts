import { platformMessages } from '../../../lib/classroom/export/platform-messages.ts';
import type { GradeColumn, Platform } from '../../../lib/classroom/roster/roster.ts';
import { counted, plural } from '../../../lib/common/counted.ts';

const next: Readonly<Record<Platform, (matchBy: string) => string>> = {
  canvas: () => 'In Canvas, open Grades, choose Import, and upload this file.',
  moodle: (matchBy) =>
    `In Moodle, open Grades, then Import, and upload this file. Map from “${matchBy}” to the same, and map each assignment’s column to its grade item.`,
  brightspace: (matchBy) =>
    `In Brightspace, open Grades, then Enter Grades, choose Import, and upload this file. It finds students by “${matchBy}”.`,
  blackboard: () =>
    'In Blackboard’s Grade Center, choose Work Offline, then Upload, and upload this file.',
};

export const exportMessages = {
  title: 'Export',
  wait: 'Ready when every hand-in has been checked.',
  state: (graded: number, doubts: number, isFinal: boolean): string =>
    graded === 0
      ? 'No grades yet.'
      : `${counted(graded, 'grade')}${doubts > 0 ? `. First answer the ${plural(doubts, 'question')} below.` : isFinal ? ' ready.' : ' so far.'}`,
  column: 'Column in your gradebook',
  noColumn: 'None of these',
  columnName: ({ title, outOf }: GradeColumn): string => `${title} (out of ${outOf})`,
  outOf: 'Out of, on your platform',
  scaled: (possible: number, outOf: number): string =>
    `Full marks, ${counted(possible, 'point')}, will be exported as ${outOf}.`,
  csvFor: (platform: Platform): string => `CSV for ${platformMessages.names[platform]}`,
  plain: 'Spreadsheet',
  sheets: 'Feedback sheets',
  semicolons: 'My spreadsheets use ; and decimal commas',
  next,
  nextPlain: 'It lists everyone in roster order, so its Total column can be copied across.',
};
