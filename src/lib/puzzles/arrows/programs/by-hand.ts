import { cellsOf, kindsOf } from '../input.ts';
import { type ArrowsProgram, common } from '../program-parts.ts';
import traced from '../solvers/by-hand.ts?traced';

export const program: ArrowsProgram = {
  ...common,
  id: 'arrows/by-hand',
  traced,
  entry: 'play',
  defaultInput: { down: 3, up: 3, kinds: [1, 3, 2] },
  args: (input) => [cellsOf(input), kindsOf(input)],
};
