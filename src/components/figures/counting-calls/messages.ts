import { counted, formatCount } from '../../../lib/common/counted.ts';

export const messages = {
  rows: {
    legend: 'Discs',
    calls: (calls: number) => `${counted(calls, 'call')} in all`,
    frames: (frames: number) => `${counted(frames, 'frame')} at once`,
    picture: (rows: readonly number[]) =>
      `A tree with ${rows.length} rows. From the top, they hold ${rows.join(', ')} calls.`,
  },
  growth: {
    upTo: (size: number) => `up to ${size}`,
    picture: (size: string, most: number, ends: readonly (readonly [string, number])[]) =>
      `A chart against ${size}, up to ${most}. At its end, ${ends
        .map(([name, count]) => `${name}: ${formatCount(count)}`)
        .join('; ')}.`,
    numbers: 'The numbers',
  },
  waits: {
    legend: 'Moves a second',
    speeds: [
      ['one', 1],
      ['a million', 1e6],
      ['a billion', 1e9],
    ] as const,
    columns: ['Discs', 'Moves', 'Time'],
    instant: 'under a second',
    lab: 'Open the tower of 64 discs in the lab',
  },
};
