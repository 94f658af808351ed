import { counted, formatCount } from '../../common/counted.ts';
import { type GradeColumn, type Platform, ROSTER_LIMITS } from '../roster/roster.ts';

const MOST_NAMED = 10;

export function listOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join('; ') + more;
}

const names: Readonly<Record<Platform, string>> = {
  canvas: 'Canvas',
  moodle: 'Moodle',
  brightspace: 'Brightspace',
  blackboard: 'Blackboard',
};

const ifNew: Readonly<Record<Platform, string>> = {
  canvas: 'An assignment that the import creates gets that; one that is there keeps its own.',
  moodle: 'Its default is 100.',
  brightspace: 'If the import creates the item, enter that as its maximum.',
  blackboard:
    'This file makes a new text column worth 0, which you must then edit. To fill a column that is there, use Blackboard’s own download as the roster.',
};

export const platformMessages = {
  names,
  badOutOf: `Give a number above 0 and up to ${formatCount(ROSTER_LIMITS.outOf)}, such as 100 or 12.5.`,
  intoColumn: ({ title, outOf }: GradeColumn): string =>
    `The grades are out of ${outOf}, as “${title}” is on the roster.`,
  otherScale: ({ title, outOf }: GradeColumn, chosen: number): string =>
    `The grades are out of ${chosen}, but the roster says that “${title}” is out of ${outOf}. Make the two agree before you import.`,
  checkScale: (platform: Platform, outOf: number): string =>
    `The grades are out of ${outOf}. ${names[platform]} takes them as they are, so its maximum must be ${outOf} too. ${ifNew[platform]}`,
  checkScales: (platform: Platform, columns: readonly { title: string; outOf: number }[]): string =>
    `${names[platform]} takes grades as they are, so its maximums must be these: ${columns.map(({ title, outOf }) => `“${title}” ${outOf}`).join('; ')}. ${ifNew[platform]}`,
  emptyCells: (platform: Platform, who: readonly string[]): string =>
    `An empty cell may erase a grade that ${names[platform]} holds. Some cells are empty for ${counted(who.length, 'student')}: ${listOf(who)}.`,
  emptyExcused: (platform: Platform, who: readonly string[]): string =>
    `Excused work has an empty cell, and you must excuse it in ${names[platform]} itself: ${listOf(who)}.`,
  noRoster:
    'There is no roster, so the ids are as the students typed them, and the platform may not ' +
    'know them all. Its own gradebook export makes the best roster.',
  leftOutUnmatched: (who: readonly string[]): string =>
    `Left out, as they are matched to no student: ${listOf(who)}.`,
  leftOutUngraded: (who: readonly string[]): string =>
    `Left out ${counted(who.length, 'student')} with no grade here, as an empty row would erase any that the platform holds: ${listOf(who)}.`,
  leftOutExcused: (platform: Platform, who: readonly string[]): string =>
    `Left out ${counted(who.length, 'excused student')}, whom you must excuse in ${names[platform]} itself: ${listOf(who)}.`,
  leftOutLacking: (platform: Platform, column: string, who: readonly string[]): string =>
    `Left out, as ${names[platform]} cannot match a name and they have no “${column}”: ${listOf(who)}.`,
  capped: (outOf: number | null, who: readonly string[]): string =>
    `Lowered to ${outOf ?? 'the maximum'}, as Moodle refuses a whole file for one grade above the maximum: ${listOf(who)}.`,
  someFeedback:
    'If you map the Feedback column, it replaces what Moodle holds for everyone in the file, also where you wrote nothing.',
  idsAsUsernames: 'No usernames are known, so ids or emails stand in for them.',
};
