import { InputError } from '../../common/input-error.ts';
import { checkWhole } from '../check-whole.ts';
import { isPosition } from './board.ts';
import { DOWN, startCells, UP } from './rules.ts';

export const ARROWS_A_SIDE = { min: 1, max: 12 };

export interface ArrowsInput {
  readonly down: number;
  /** As many as `down`, if left out. */
  readonly up?: number;
  /** A position to solve from, in place of the start. */
  readonly cells?: readonly number[];
  /** For `arrows/by-hand`: the kinds of move to make, each from 0 to 3. */
  readonly kinds?: readonly number[];
}

/** The position that an input asks for. */
export function cellsOf({ down, up = down, cells }: ArrowsInput, range = ARROWS_A_SIDE): number[] {
  checkWhole(down, 'The number of down arrows', range);
  checkWhole(up, 'The number of up arrows', range);
  if (cells === undefined) return startCells(down, up);
  const count = (arrow: number): number => cells.filter((cell) => cell === arrow).length;
  if (!Array.isArray(cells) || !isPosition(cells) || count(DOWN) !== down || count(UP) !== up) {
    throw new InputError(
      `The position must hold ${down} down (1), ${up} up (-1) and one blank (0).`,
    );
  }
  return [...cells];
}

export function kindsOf({ kinds = [] }: ArrowsInput): number[] {
  if (!Array.isArray(kinds)) throw new InputError('The kinds of move must be a list.');
  return kinds.map((kind) => checkWhole(kind, 'A kind of move', { min: 0, max: 3 }));
}
