import { InputError } from '../../common/input-error.ts';
import { checkWhole } from '../check-whole.ts';
import { type PegMove, type Pegs, startPegs } from './rules.ts';

/** What can be traced on three stacks. */
export const TRACED_DISCS = { min: 1, max: 17 };
/** A move on the table searches two columns, so it takes many more steps. */
export const TRACED_TABLE_DISCS = { min: 1, max: 14 };
/** What can have all its moves listed. */
export const LISTED_DISCS = { min: 1, max: 20 };
/** What the closed form takes. */
export const ALL_DISCS = { min: 1, max: 64 };

export interface HanoiInput {
  readonly discs: number;
  /** For `hanoi/way-home` and the `by-hand` programs: a position, in place of the start. */
  readonly pegs?: Pegs;
  /** For the `by-hand` programs. */
  readonly moves?: readonly PegMove[];
}

function isPosition(pegs: Pegs, discs: number): boolean {
  if (!Array.isArray(pegs) || pegs.length !== 3 || !pegs.every(Array.isArray)) return false;
  const sizes = pegs.flat().sort((a, b) => a - b);
  const inOrder = (peg: readonly number[]): boolean =>
    peg.every((disc, height) => height === 0 || disc < peg[height - 1]);
  return sizes.length === discs && sizes.every((disc, i) => disc === i + 1) && pegs.every(inOrder);
}

/** The position that an input asks for. */
export function pegsOf({ discs, pegs }: HanoiInput, range = TRACED_DISCS): number[][] {
  checkWhole(discs, 'The number of discs', range);
  if (pegs === undefined) return startPegs(discs);
  if (!isPosition(pegs, discs)) {
    throw new InputError(
      `The position must have three pegs and each disc from 1 to ${discs} once, with no larger disc on a smaller.`,
    );
  }
  return pegs.map((peg) => [...peg]);
}

/** The moves to play by hand, as pairs of pegs. */
export function movesOf({ moves = [] }: HanoiInput): number[][] {
  if (!Array.isArray(moves)) throw new InputError('The moves must be a list.');
  return moves.map((move) =>
    [move?.from, move?.to].map((peg) => checkWhole(peg, 'A peg', { min: 0, max: 2 })),
  );
}
