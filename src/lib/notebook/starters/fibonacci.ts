// %% [markdown]
// # Fibonacci, with and without a memo
//
// Each Fibonacci number is the sum of the two before it: 0, 1, 1, 2, 3, 5, 8. That
// sentence is already a program. Before you run it, guess how many calls `fib(6)`
// makes.

// %%
function fib(n: number): number {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

console.log(fib(6));

// %% [markdown]
// It makes 25, to answer only seven different questions. Look for the repeats in the
// tree: `fib(2)` is worked out five times.
//
// A **memo** is a note of the answers found so far. Look there first, and a whole
// branch shrinks to one call.

// %%
const memo = new Map<number, number>();

function quickFib(n: number): number {
  if (n < 2) return n;
  const known = memo.get(n);
  if (known !== undefined) return known;
  const answer = quickFib(n - 1) + quickFib(n - 2);
  memo.set(n, answer);
  return answer;
}

console.log(quickFib(6));

// %% [markdown]
// **Try:** change both sixes to 20. One tree grows to 21,891 calls and the other to
// 39. Which grows taller?
