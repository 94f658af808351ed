import { type HanoiProgram, onTable } from '../program-parts.ts';
import traced from '../solvers/table-stack.ts?traced';

export const program: HanoiProgram = {
  ...onTable,
  id: 'hanoi/table-stack',
  traced,
  bindings: { board: 'table', container: { name: 'stack', kind: 'stack' } },
};
