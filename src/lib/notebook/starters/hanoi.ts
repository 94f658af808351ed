// %% [markdown]
// # Hanoi without recursion
//
// There is a way to move the tower with no plan at all. On every other move, take the
// smallest disc one peg to the left, wrapping round from A to C. In between, make the
// only legal move that leaves the smallest disc alone.
//
// This cell imports the puzzle's rules, and has the Hanoi board attached to `pegs`.

// %% board="hanoi" variable="pegs"
import { isWon, legalMoves, startPegs } from 'stackbook/hanoi';

const pegs = startPegs(3);
let moves = 0;

function move(from: number, to: number): void {
  pegs[to].push(pegs[from].pop() as number);
  moves++;
}

let smallest = 0;
while (!isWon(pegs)) {
  const next = (smallest + 2) % 3;
  move(smallest, next);
  smallest = next;
  for (const { from, to } of legalMoves(pegs)) {
    if (from !== smallest) move(from, to);
  }
}

console.log(moves, 'moves');

// %% [markdown]
// These are the same seven moves that the recursive solver makes.
//
// **Try:** four discs. Where does the tower land first? Change one number to send it
// straight to C.
