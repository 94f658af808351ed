// %% [markdown]
// # Arrows by trial and error
//
// The rules can tell you which moves are legal, but not which are wise. So try each
// one, and take it back if it leads nowhere. This solver keeps a single array, and
// undoes a move by swapping the same two cells again.

// %% board="arrows" variable="cells"
import { isWon, legalMoves, startCells } from 'stackbook/arrows';

const cells = startCells(2);

function swap(a: number, b: number): void {
  [cells[a], cells[b]] = [cells[b], cells[a]];
}

function solve(moves: number): boolean {
  if (isWon(cells)) {
    console.log(moves, 'moves');
    return true;
  }
  const blank = cells.indexOf(0);
  for (const from of legalMoves(cells)) {
    swap(from, blank);
    if (solve(moves + 1)) return true;
    swap(from, blank);
  }
  return false;
}

solve(0);

// %% [markdown]
// **Try:** delete the second `swap`, so that nothing is taken back. Watch the board
// for the first move that breaks a rule.
