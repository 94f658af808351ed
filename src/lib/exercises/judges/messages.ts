import type { Point } from '../../puzzles/maze/rules.ts';

const some = (count: number, noun: string): string =>
  `${count === 0 ? 'no' : count} ${noun}${count === 1 ? '' : 's'}`;
const cell = ({ x, y }: Point): string => `(${x}, ${y})`;

export const judgeMessages = {
  wrongResult: (actual: string, expected: string): string =>
    `It returns \`${actual}\`, and should return \`${expected}\`.`,
  wrongOutput: (actual: string, expected: string): string =>
    `The lines that it prints are \`${actual}\`, and should be \`${expected}\`.`,
  wrongArgument: (actual: string, expected: string): string =>
    `It leaves \`${actual}\`, and should leave \`${expected}\`.`,
  hanoi: {
    label: (discs: number): string => `with ${some(discs, 'disc')}`,
    move: (move: number, disc: number, from: string, to: string): string =>
      `Move ${move} takes disc ${disc} from ${from} to ${to}.`,
    emptyPeg: (move: number): string => `Move ${move} takes a disc from a peg that has none.`,
    notAMove: 'The pegs change in a way that is not a move: one disc, from the top of a peg.',
    unfinished: (moves: number, goal: string): string =>
      `It ends after ${some(moves, 'move')}, before the whole tower is on ${goal}.`,
    tooMany: (moves: number, most: number): string =>
      `The tower arrives, but in ${moves} moves. It can be done in ${most}.`,
  },
  arrows: {
    label: (cells: readonly number[]): string => `from \`[${cells.join(', ')}]\``,
    gaveUp: 'It returns no solution, though there is one.',
    wrongStart: 'Its solution does not begin at the start.',
    move: (move: number, before: string, after: string): string =>
      `Move ${move} of its solution goes from \`${before}\` to \`${after}\`.`,
    notAMove: 'No one move does that.',
    unfinished: (cells: string): string => `Its solution ends at \`${cells}\`, short of the goal.`,
  },
  maze: {
    label: (width: number, height: number, solvable: boolean): string =>
      `in a ${width} by ${height} maze${solvable ? '' : ' with no way out'}`,
    gaveUp: 'It finds no path, though there is one.',
    wrongStart: 'Its path does not begin at the start.',
    move: (from: Point, to: Point): string => `Its path goes from ${cell(from)} to ${cell(to)}.`,
    notNeighbours: 'Those cells are not neighbours.',
    unfinished: (end: Point): string => `Its path ends at ${cell(end)}, which is not the exit.`,
    tooLong: (moves: number, fewest: number): string =>
      `Its path takes ${moves} moves, and the shortest takes ${fewest}.`,
  },
};
