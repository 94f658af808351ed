import { ALL_DISCS } from '../puzzles/hanoi/input.ts';
import type { Maze } from '../puzzles/maze/rules.ts';
import { arrowsLink, freshArrows } from './arrows.ts';
import { freshHanoi, hanoiLink } from './hanoi.ts';
import { type LabLink, type LinkedEdit, toFragment } from './link.ts';
import { mazeLink } from './maze.ts';
import { packMaze } from './packed-maze.ts';

type Input = Readonly<Record<string, unknown>>;

/** For each puzzle: its lab's link, and the rest of the state in which that lab solves an input. */
const LABS: Record<string, [LabLink<unknown>, (input: Input) => object]> = {
  arrows: [
    arrowsLink,
    ({ down, up, cells }) => ({ ...freshArrows(Number(down), Number(up)), cells }),
  ],
  hanoi: [
    hanoiLink,
    ({ discs, pegs }) => ({
      ...freshHanoi(Number(discs)),
      from: pegs,
      model: 'stacks',
      legend: { discs: ALL_DISCS.max, move: '0' },
    }),
  ],
  maze: [
    mazeLink,
    ({ maze }) => ({
      maze: packMaze(maze as Maze),
      moves: [],
      rival: 'breadth-first',
      order: 'rdlu',
      beat: 0,
    }),
  ],
};

/** A solver that a game has handed its position to. */
export interface HandedOver {
  /** Such as `hanoi/way-home`. */
  readonly program: string;
  readonly input: Input;
  readonly at: string;
  readonly edit?: LinkedEdit;
  readonly hidden?: readonly string[];
}

/** The address, from the site's root, of the same run in its puzzle's lab. */
export function solverInLab({ program, input, at, edit, hidden }: HandedOver): string {
  const [puzzle, solver] = program.split('/');
  const [link, stateFor] = LABS[puzzle];
  const state = { ...stateFor(input), view: 'solve', solver, at };
  return `lab/${link.lab}/${toFragment(link, state, edit, hidden)}`;
}
