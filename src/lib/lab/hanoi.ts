import * as v from 'valibot';
import type { Range } from '../puzzles/check-whole.ts';
import { moveNumber } from '../puzzles/hanoi/closed-form.ts';
import { GRAPH_DISCS } from '../puzzles/hanoi/graph.ts';
import { ALL_DISCS, pegsOf, TRACED_DISCS, TRACED_TABLE_DISCS } from '../puzzles/hanoi/input.ts';
import { startPegs } from '../puzzles/hanoi/rules.ts';
import type { LabLink } from './link.ts';
import { landmark, whole } from './schemas.ts';

const PLAYED_DISCS = { min: 1, max: 10 };
const MOST_MOVES = 20_000;

const peg = whole({ min: 0, max: 2 });
const pegs = v.array(v.array(v.number()));

const shape = v.object({
  view: v.picklist(['play', 'solve', 'graph', 'legend']),
  discs: whole(TRACED_DISCS),
  model: v.picklist(['stacks', 'table']),
  /** Where the game began, and its moves since. */
  start: pegs,
  moves: v.pipe(v.array(v.object({ from: peg, to: peg })), v.maxLength(MOST_MOVES)),
  solver: v.picklist(['recursive', 'stack', 'way-home']),
  /** Where the way home begins. */
  from: pegs,
  at: landmark,
  /** The move is in digits, as it may be too large for JSON's numbers. */
  legend: v.object({ discs: whole(ALL_DISCS), move: v.pipe(v.string(), v.digits()) }),
});

export type HanoiLabState = v.InferOutput<typeof shape>;

/** How many discs the chosen view can show. The legend has a number of its own. */
export function discsAllowed({ view, model, solver }: HanoiLabState): Range {
  if (view === 'play') return PLAYED_DISCS;
  if (view === 'graph') return GRAPH_DISCS;
  return view === 'solve' && model === 'table' && solver !== 'way-home'
    ? TRACED_TABLE_DISCS
    : TRACED_DISCS;
}

/** Throws `InputError` for fields that do not fit together. */
function isConsistent(state: HanoiLabState): boolean {
  for (const pegs of [state.start, state.from])
    pegsOf({ discs: state.discs, pegs }, discsAllowed(state));
  return moveNumber(state.legend.move, state.legend.discs) >= 0n;
}

export const hanoiLink: LabLink<HanoiLabState> = {
  lab: 'hanoi',
  schema: v.pipe(shape, v.check(isConsistent)),
};

export function freshHanoi(
  discs: number,
): Pick<HanoiLabState, 'discs' | 'start' | 'moves' | 'from' | 'at'> {
  return { discs, start: startPegs(discs), moves: [], from: startPegs(discs), at: 'start' };
}

export function programOf({ model, solver }: HanoiLabState): string {
  return model === 'table' && solver !== 'way-home' ? `hanoi/table-${solver}` : `hanoi/${solver}`;
}
