import * as v from 'valibot';
import { ARROWS_A_SIDE, cellsOf } from '../puzzles/arrows/input.ts';
import { movesNeeded } from '../puzzles/arrows/rules.ts';
import type { LabLink } from './link.ts';
import { count, landmark, whole } from './schemas.ts';

const schema = v.pipe(
  v.object({
    view: v.picklist(['play', 'solve', 'lockstep', 'tree']),
    down: whole(ARROWS_A_SIDE),
    up: whole(ARROWS_A_SIDE),
    /** The game's moves, each the index of its arrow. */
    moves: v.pipe(v.array(count), v.maxLength(movesNeeded(ARROWS_A_SIDE.max))),
    solver: v.picklist(['stack', 'recursive']),
    /** The position that the solver was handed, if any. */
    cells: v.optional(v.array(v.number())),
    at: landmark,
    /** Moves made and taken back, in lockstep. */
    beat: count,
    node: count,
  }),
  v.check((state) => cellsOf(state).length > 0),
);

export type ArrowsLabState = v.InferOutput<typeof schema>;

export const arrowsLink: LabLink<ArrowsLabState> = { lab: 'arrows', schema };

export function freshArrows(down: number, up: number): Omit<ArrowsLabState, 'view' | 'solver'> {
  return { down, up, moves: [], cells: undefined, at: 'start', beat: 0, node: 0 };
}
