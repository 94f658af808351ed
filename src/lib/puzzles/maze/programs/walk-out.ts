import { common, type MazeProgram } from '../program-parts.ts';
import traced from '../solvers/walk-out.ts?traced';

export const program: MazeProgram = {
  ...common,
  id: 'maze/walk-out',
  traced,
  entry: 'solve',
  bindings: { ...common.bindings, container: { name: 'stack', kind: 'stack' } },
};
