import { type HanoiProgram, onStacks } from '../program-parts.ts';
import traced from '../solvers/recursive.ts?traced';

export const program: HanoiProgram = {
  ...onStacks,
  id: 'hanoi/recursive',
  traced,
};
