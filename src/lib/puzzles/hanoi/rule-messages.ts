import type { HanoiRule } from './rules.ts';

export const hanoiRuleMessages: Record<HanoiRule, string> = {
  'no-such-peg': 'There is no such peg.',
  'empty-peg': 'That peg has no disc to move.',
  'same-peg': 'A move takes a disc to another peg.',
  'larger-on-smaller': 'A larger disc never goes on a smaller one.',
  'not-neighbours': 'A disc moves only to a neighbouring peg.',
  'not-clockwise': 'A disc moves only clockwise: A to B, B to C, or C to A.',
};
