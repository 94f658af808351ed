// %% [markdown]
// # Two names, one array
//
// Here is a noughts and crosses board with one cross on it. Or is it? Say what this
// prints, then run it.

// %%
const row = ['.', '.', '.'];
const board = [row, row, row];
board[0][1] = 'X';

for (const line of board) console.log(line.join(' '));

// %% [markdown]
// There is only one row. Naming an array, or putting it inside another, never copies
// it. For three rows, make three.

// %%
const blank = ['.', '.', '.'];
const mended = [[...blank], [...blank], [...blank]];
mended[0][1] = 'X';

for (const line of mended) console.log(line.join(' '));

// %% [markdown]
// **Try:** save the game with `const saved = [...mended]`, then make another move. Is
// the saved game safe?
