import { common, type MazeProgram } from '../program-parts.ts';
import traced from '../solvers/greedy-recursive.ts?traced';

export const program: MazeProgram = {
  ...common,
  id: 'maze/greedy-recursive',
  traced,
  bindings: { ...common.bindings, greedy: true },
};
