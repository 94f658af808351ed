import { common, type MazeProgram } from '../program-parts.ts';
import traced from '../solvers/depth-first-stack.ts?traced';

export const program: MazeProgram = {
  ...common,
  id: 'maze/depth-first-stack',
  traced,
  bindings: { ...common.bindings, container: { name: 'stack', kind: 'stack' } },
};
