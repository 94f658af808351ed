import { type HanoiInput, LISTED_DISCS, pegsOf } from './input.ts';
import type { DiscMove } from './rules.ts';
import type { Peg } from './solvers/pegs.ts';
import { solve as solveFromStart } from './solvers/recursive.ts';
import { solve as solveFromAnywhere } from './solvers/way-home.ts';

/** Runs a three-stacks solver and lists its moves, which keeps the listing out of it. */
export function movesMadeBy(solver: (pegs: Peg[]) => void, start: readonly Peg[]): DiscMove[] {
  const moves: DiscMove[] = [];
  let from = 0;

  function watched(discs: Peg, peg: number): Peg {
    return Object.assign([...discs], {
      pop(this: Peg): number | undefined {
        from = peg;
        return Array.prototype.pop.call(this);
      },
      push(this: Peg, disc: number): number {
        moves.push({ disc, from, to: peg });
        return Array.prototype.push.call(this, disc);
      },
    });
  }

  solver(start.map(watched));
  return moves;
}

/** The fewest moves that bring every disc to C, from the start or from `input.pegs`. */
export function solveHanoi(input: HanoiInput): DiscMove[] {
  return movesMadeBy(input.pegs ? solveFromAnywhere : solveFromStart, pegsOf(input, LISTED_DISCS));
}
