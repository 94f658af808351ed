import type { Random } from '../../../common/random.ts';
import python from '../../../puzzles/hanoi/solvers/table.py?raw';
import typescript from '../../../puzzles/hanoi/solvers/table.ts?raw';
import { helpersOf } from '../../kits/helpers.ts';

const upToMoveDisc = (text: string): string => text.split(/^.*region moveDisc/m)[0];

/** The lesson's `topRow`, without the `moveDisc` that an exercise asks for. */
export const givenTopRow = helpersOf(upToMoveDisc(typescript), upToMoveDisc(python));

/** A legal position, with each disc on any peg. */
export function scatteredPegs(random: Random, discs: number): number[][] {
  const pegs: number[][] = [[], [], []];
  for (let disc = discs; disc > 0; disc--) random.pick(pegs).push(disc);
  return pegs;
}
