import { type HanoiProgram, onTable } from '../program-parts.ts';
import traced from '../solvers/take-turns.ts?traced';

/** An even number of discs ends on B, which its lesson leaves the reader to mend. */
export const program: HanoiProgram = {
  ...onTable,
  id: 'hanoi/take-turns',
  traced,
};
