import type { Random } from '../../../common/random.ts';
import { afterMove, type DiscMove, legalMoves, type Pegs } from '../../../puzzles/hanoi/rules.ts';
import { drawUntil } from '../../authoring.ts';

/** A number to push, or a pop. */
export type Operation = number | 'pop';

/** The stack's height after each operation. */
export function heightsOf(operations: readonly Operation[]): number[] {
  let height = 0;
  return operations.map((operation) => {
    height += operation === 'pop' ? -1 : 1;
    return height;
  });
}

export function pushedBy(operations: readonly Operation[]): number[] {
  return operations.filter((operation) => operation !== 'pop');
}

/** Pushes of different digits, mixed with pops that always have something to take. */
export function mixed(random: Random, pushes: number, pops: number): Operation[] {
  const digits = random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, pushes);
  return drawUntil(
    () => random.shuffled<Operation>([...digits, ...Array<Operation>(pops).fill('pop')]),
    (operations) => Math.min(...heightsOf(operations)) >= 0,
  );
}

/** Legal moves at random, of one disc twice running only where no other can move. */
export function wander(random: Random, pegs: Pegs, count: number, lastDisc = 0): DiscMove[] {
  if (count === 0) return [];
  const legal = legalMoves(pegs);
  const others = legal.filter(({ disc }) => disc !== lastDisc);
  const move = random.pick(others.length > 0 ? others : legal);
  return [move, ...wander(random, afterMove(pegs, move), count - 1, move.disc)];
}
