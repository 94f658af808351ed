import { BOOK_MAZE } from '../book-maze.ts';
import { keysOf, searchArgs } from '../input.ts';
import { common, type MazeProgram } from '../program-parts.ts';
import traced from '../solvers/by-hand.ts?traced';

export const program: MazeProgram = {
  ...common,
  id: 'maze/by-hand',
  traced,
  entry: 'play',
  defaultInput: { maze: BOOK_MAZE, keys: 'ddsss' },
  args: (input) => [...searchArgs(input).slice(0, 3), keysOf(input)],
};
