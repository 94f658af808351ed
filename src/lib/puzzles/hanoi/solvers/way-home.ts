import { moveDisc, type Peg } from './pegs.ts';

// #region gather
/** Brings discs 1 to `count` onto `to`, from anywhere. */
export function gather(
  pegs: Peg[],
  count: number,
  to: number,
): void {
  if (count === 0) return;
  let from = 0;
  while (!pegs[from].includes(count)) from++;
  if (from !== to) {
    const spare = 3 - from - to;
    gather(pegs, count - 1, spare);
    moveDisc(pegs[from], pegs[to]);
  }
  gather(pegs, count - 1, to);
}
// #endregion

// #region solve
export function solve(pegs: Peg[]): void {
  const [a, b, c] = pegs;
  gather(pegs, a.length + b.length + c.length, 2);
}
// #endregion
