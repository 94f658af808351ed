import { common, type MazeProgram } from '../program-parts.ts';
import traced from '../solvers/breadth-first.ts?traced';

export const program: MazeProgram = {
  ...common,
  id: 'maze/breadth-first',
  traced,
  bindings: { ...common.bindings, container: { name: 'queue', kind: 'queue', front: 'front' } },
};
