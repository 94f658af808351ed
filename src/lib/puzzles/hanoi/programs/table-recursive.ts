import { type HanoiProgram, onTable } from '../program-parts.ts';
import traced from '../solvers/table-recursive.ts?traced';

export const program: HanoiProgram = {
  ...onTable,
  id: 'hanoi/table-recursive',
  traced,
};
