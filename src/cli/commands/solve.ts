import { InputError } from '../../lib/common/input-error.ts';
import type { Command } from '../command.ts';
import { solveArrowsCommand } from '../solve/arrows.ts';
import { solveHanoiCommand } from '../solve/hanoi.ts';
import { solveMazeCommand } from '../solve/maze.ts';

const PUZZLES = new Map([
  ['arrows', solveArrowsCommand],
  ['hanoi', solveHanoiCommand],
  ['maze', solveMazeCommand],
]);

export const command: Command = {
  usage: [
    'solve arrows DOWN [UP] [--json]',
    'solve hanoi N [--at K] [--json]',
    'solve maze FILE [--with dfs|greedy|bfs|astar] [--from R,C] [--to R,C] [--wall CHAR] [--order rdlu] [--json]',
  ],
  summary: 'Solves a puzzle and prints the answer.',
  async run(args) {
    const name = args.find((arg) => arg !== '--json');
    const solve = PUZZLES.get(name ?? '');
    if (!solve) {
      const given = name === undefined ? '' : `, not "${name}"`;
      throw new InputError(`Name the puzzle to solve: arrows, hanoi or maze${given}.`);
    }
    await solve(args.filter((_, index) => index !== args.indexOf(name ?? '')));
  },
};
