// %% [markdown]
// # Permutations
//
// To list every order of some letters, let each letter take a turn at going first,
// then list every order of the rest. Each path down the tree spells one answer.

// %%
function permute(chosen: string, rest: string): void {
  if (rest === '') console.log(chosen);
  for (let i = 0; i < rest.length; i++) {
    const others = rest.slice(0, i) + rest.slice(i + 1);
    permute(chosen + rest[i], others);
  }
}

permute('', 'cat');

// %% [markdown]
// The top call has three children, each of those has two, and each of those has one: 3
// × 2 × 1 = 6 leaves.
//
// **Try:** `noon` prints 24 words, but only six differ. Can you skip a letter that has
// already had its turn in this frame?
