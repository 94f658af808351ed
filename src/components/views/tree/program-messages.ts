import { counted } from '../../../lib/common/counted.ts';

/** The words of the parts that a lesson does not load. */
export const messages = {
  constructors: 'Show constructors',
  callbacks: 'Show callbacks',
  everyCall: 'Show all calls',
  inside: (call: string): string => `Inside ${call}`,
  overview: (size: number, levels: number): string =>
    `${counted(size, 'node')}, ${counted(levels, 'level')} deep`,
  at: (title: string): string => `Now at ${title}`,
};
