import { cellsOf } from '../input.ts';
import { type ArrowsProgram, common } from '../program-parts.ts';
import { BLANK } from '../rules.ts';
import traced from '../solvers/first-move.ts?traced';

/** It never takes a move back, so it gets stuck on most sizes. */
export const program: ArrowsProgram = {
  ...common,
  id: 'arrows/first-move',
  traced,
  defaultInput: { down: 1, up: 2 },
  args(input) {
    const cells = cellsOf(input);
    return [cells, cells.indexOf(BLANK)];
  },
};
