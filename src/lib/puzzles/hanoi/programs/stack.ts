import { type HanoiProgram, onStacks } from '../program-parts.ts';
import traced from '../solvers/stack.ts?traced';

export const program: HanoiProgram = {
  ...onStacks,
  id: 'hanoi/stack',
  traced,
  bindings: { board: 'pegs', container: { name: 'stack', kind: 'stack' } },
};
