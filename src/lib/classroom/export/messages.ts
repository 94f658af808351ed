import { counted } from '../../common/counted.ts';

const MOST_NAMED = 10;

function listOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join('; ') + more;
}

export const messages = {
  excused: 'Excused.',
  noRoster:
    'There is no roster, so the ids are as the students typed them, and the platform may not ' +
    'know them all. Its own gradebook export makes the best roster.',
  leftOutUnmatched: (names: readonly string[]): string =>
    `Left out, as they are matched to no student: ${listOf(names)}.`,
  leftOutLacking: (column: string, names: readonly string[]): string =>
    `Left out, as Moodle cannot match a name and they have no “${column}”: ${listOf(names)}.`,
  feedback: {
    outOf: (points: number, possible: number): string => `${points} out of ${possible}`,
    notCounted: 'not counted',
    noAnswer: 'No answer.',
    noGrade: 'No grade',
    missing: 'Nothing was handed in.',
    handedIn: (when: string): string => `Handed in on ${when}.`,
    late: (days: number, penalty: number): string =>
      `That is ${counted(days, 'day')} late${penalty ? `, which cost ${counted(penalty, 'point')}` : ''}.`,
    setByHand: 'Your teacher set this grade.',
    answer: 'Your answer:',
    comment: 'From your teacher:',
  },
};
