import type { ArrowsRule } from './rules.ts';

export const arrowsRuleMessages: Record<ArrowsRule, string> = {
  'no-arrow': 'There is no arrow in that cell.',
  backwards: 'An arrow moves only the way it points.',
  'too-far': 'An arrow slides one cell or jumps one arrow, and the blank is further than that.',
  'jumps-own-kind': 'An arrow jumps only over an arrow that points the other way.',
};
