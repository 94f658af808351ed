import { common, type MazeProgram } from '../program-parts.ts';
import traced from '../solvers/depth-first-recursive.ts?traced';

export const program: MazeProgram = {
  ...common,
  id: 'maze/depth-first-recursive',
  traced,
};
