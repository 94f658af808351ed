import { pegsOf } from '../input.ts';
import { type HanoiProgram, onStacks } from '../program-parts.ts';
import traced from '../solvers/way-home.ts?traced';

export const program: HanoiProgram = {
  ...onStacks,
  id: 'hanoi/way-home',
  traced,
  fields: [],
  defaultInput: { discs: 3, pegs: [[2], [3], [1]] },
  args: (input) => [pegsOf(input)],
};
