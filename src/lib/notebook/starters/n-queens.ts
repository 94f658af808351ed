// %% [markdown]
// # N queens
//
// Put four queens on a 4 × 4 chessboard so that no two share a row, a column or a
// diagonal. Fill one row at a time. When a row has no safe square, go back and lift
// the queen before.

// %%
const size = 4;
const board: string[][] = [];
while (board.length < size) board.push(Array(size).fill('.'));

function isSafe(row: number, col: number): boolean {
  for (let above = 0; above < row; above++) {
    const gap = Math.abs(board[above].indexOf('Q') - col);
    if (gap === 0 || gap === row - above) return false;
  }
  return true;
}

function place(row: number): boolean {
  if (row === size) return true;
  for (let col = 0; col < size; col++) {
    if (!isSafe(row, col)) continue;
    board[row][col] = 'Q';
    if (place(row + 1)) return true;
    board[row][col] = '.';
  }
  return false;
}

place(0);
for (const line of board) console.log(line.join(' '));

// %% [markdown]
// The first queen starts in the corner, and everything tried from there is a dead end.
// Set a breakpoint on the line that lifts a queen, and play from one retreat to the
// next.
//
// **Try:** sizes 3, 6 and 8. One of them has no answer.
