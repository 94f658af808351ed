import { movesOf, pegsOf } from '../input.ts';
import { byHand, type HanoiProgram, onStacks } from '../program-parts.ts';
import traced from '../solvers/by-hand.ts?traced';

export const program: HanoiProgram = {
  ...onStacks,
  ...byHand,
  id: 'hanoi/by-hand',
  traced,
  args: (input) => [pegsOf(input), movesOf(input)],
};
