import {
  moveDisc,
  type Peg,
} from '../../puzzles/hanoi/solvers/pegs.ts';

// #region undo
type Move = { from: Peg; to: Peg };
const history: Move[] = [];

function move(from: Peg, to: Peg): void {
  moveDisc(from, to);
  history.push({ from, to });
}

function undo(): void {
  if (history.length === 0) return;
  const last = history.pop() as Move;
  moveDisc(last.to, last.from);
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
