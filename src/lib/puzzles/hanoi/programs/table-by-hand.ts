import { movesOf, pegsOf, TRACED_TABLE_DISCS } from '../input.ts';
import { byHand, type HanoiProgram, onTable } from '../program-parts.ts';
import { tableOf } from '../rules.ts';
import traced from '../solvers/table-by-hand.ts?traced';

export const program: HanoiProgram = {
  ...onTable,
  ...byHand,
  id: 'hanoi/table-by-hand',
  traced,
  args: (input) => [tableOf(pegsOf(input, TRACED_TABLE_DISCS)), movesOf(input)],
};
