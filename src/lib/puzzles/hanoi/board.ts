import { type DiscMove, isWon, type Pegs } from './rules.ts';

/** A disc's size; 0 for a gap under a floating disc; or the text of a value that is no disc. */
export type Slot = number | string;

export interface HanoiBoard {
  readonly puzzle: 'hanoi';
  /** The size of the largest disc. It holds for a whole run, so nothing is rescaled. */
  readonly discs: number;
  /** From the bottom up, as the program has them: maybe out of order, maybe with a disc twice. */
  readonly pegs: readonly (readonly Slot[])[];
  /** Discs that are on no peg, each with the peg that it left. */
  readonly held: readonly { readonly disc: number; readonly from: number }[];
  /** The move that led here. */
  readonly move: DiscMove | null;
  readonly status: 'playing' | 'illegal' | 'solved';
}

/** The board of a legal position. */
export function hanoiBoard(pegs: Pegs, move: DiscMove | null = null): HanoiBoard {
  const discs = Math.max(0, ...pegs.flat());
  const status = discs > 0 && isWon(pegs) ? 'solved' : 'playing';
  return { puzzle: 'hanoi', discs, pegs, held: [], move, status };
}

/** Whether the slot at a height is junk, floats, or rests on a disc that is no larger. */
export function isMisplaced(peg: readonly Slot[], height: number): boolean {
  const slot = peg[height];
  const below = peg[height - 1];
  return typeof slot === 'string' || (slot > 0 && typeof below === 'number' && below <= slot);
}
