import { common, type MazeProgram } from '../program-parts.ts';
import traced from '../solvers/a-star.ts?traced';

export const program: MazeProgram = {
  ...common,
  id: 'maze/a-star',
  traced,
  bindings: { ...common.bindings, container: { name: 'queue', kind: 'priority-queue' } },
};
