// %% [markdown]
// # Making change with a table
//
// With coins worth 1, 3 and 4, what is the fewest that make 6? Taking the biggest
// first gives 4 + 1 + 1. You can do better.
//
// Solve every smaller amount first, and keep the answers in a table. Then each new
// amount is one coin more than an amount that you have solved.

// %%
const coins = [1, 3, 4];
const target = 6;
const fewest: number[] = Array(target + 1).fill(Infinity);
fewest[0] = 0;

for (let amount = 1; amount <= target; amount++) {
  for (const coin of coins) {
    const rest = amount - coin;
    if (rest >= 0 && fewest[rest] + 1 < fewest[amount]) {
      fewest[amount] = fewest[rest] + 1;
    }
  }
}

console.log(fewest.join(' '));

// %% [markdown]
// The last cell says two coins. Go to the end and ask when that cell last changed:
// `coin` shows which coin did it.
//
// **Try:** take away the coin worth 1. What does the table say about amounts that
// cannot be made?
