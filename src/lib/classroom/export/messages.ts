import { counted } from '../../common/counted.ts';

export const messages = {
  excused: 'Excused.',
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
    notMarked: 'not marked yet',
    notFinal: 'A written answer is still to be marked, so this grade is not final.',
    passesHidden: 'Your code passes every test, the hidden ones too.',
    failsHidden: 'Your code passes the tests that you were shown, but not all of the hidden ones.',
    answer: 'Your answer:',
    comment: 'From your teacher:',
  },
};
