import { cellsOf } from '../input.ts';
import { type ArrowsProgram, common } from '../program-parts.ts';
import { BLANK } from '../rules.ts';
import traced from '../solvers/recursive.ts?traced';

export const program: ArrowsProgram = {
  ...common,
  id: 'arrows/recursive',
  traced,
  args(input) {
    const cells = cellsOf(input);
    return [cells, cells.indexOf(BLANK)];
  },
};
