import { cellsOf } from '../input.ts';
import { type ArrowsProgram, common } from '../program-parts.ts';
import traced from '../solvers/stack.ts?traced';

export const program: ArrowsProgram = {
  ...common,
  id: 'arrows/stack',
  traced,
  args: (input) => [cellsOf(input)],
  bindings: { board: 'stack', container: { name: 'stack', kind: 'stack' } },
};
