import { formatCount } from '../../../lib/common/counted.ts';

export const messages = {
  start: 'Start',
  end: 'End',
  twins: {
    legend: 'Arrows a side',
    names: { sound: 'The search you know', slow: 'This one' },
    pushes: (count: number) => `${formatCount(count)} pushes`,
    picture: (pushes: number, repeats: number) =>
      `A search tree of ${pushes} positions, of which ${repeats} are repeats.`,
    key: { done: 'the solution', dead: 'led nowhere', illegal: 'searched before' },
  },
};
