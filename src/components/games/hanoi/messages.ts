import { type DiscMove, pegName } from '../../../lib/puzzles/hanoi/rules.ts';

export const messages = {
  name: 'Hanoi game',
  instructions: (goal: number) =>
    `Move every disc to ${pegName(goal)}. Choose a peg to lift its top disc, then the peg to put it on.`,
  peg: (peg: number) => `Peg ${pegName(peg)}`,
  top: (disc: number | undefined) => (disc === undefined ? 'empty' : `top disc ${disc}`),
  lifted: (disc: number) => `Disc ${disc} is in the air. Choose a peg for it.`,
  putBack: (disc: number) => `Disc ${disc} is back where it was.`,
  move: ({ disc, from, to }: DiscMove) => `Disc ${disc} from ${pegName(from)} to ${pegName(to)}`,
  hint: ({ disc, from, to }: DiscMove) =>
    `Move disc ${disc} from ${pegName(from)} to ${pegName(to)}.`,
  noHint: 'No move leads to the goal from here.',
};
