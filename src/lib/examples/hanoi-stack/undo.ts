import {
  moveDisc,
  type Peg,
} from '../../puzzles/hanoi/solvers/pegs.ts';

// #region undo
const history: Peg[][] = [];

function move(from: Peg, to: Peg): void {
  moveDisc(from, to);
  history.push([from, to]);
}

function undo(): void {
  if (history.length === 0) return;
  const [from, to] = history.pop() as Peg[];
  moveDisc(to, from);
}

export function solve(pegs: Peg[]): void {
  const [a, b, c] = pegs;
  move(a, c);
  move(a, b);
  move(c, a);
  move(b, c);
  undo();
  undo();
  move(c, b);
}
// #endregion
