// %% [markdown]
// # Your code, drawn
//
// How many ways can you climb four stairs, one or two at a time? Step through the
// answer below, or change the `4` and press **Run**.

// %%
function ways(stairs: number): number {
  if (stairs <= 1) return 1;
  return ways(stairs - 1) + ways(stairs - 2);
}

console.log(ways(4));

// %% [markdown]
// Nothing in that code asks for a picture: any program is drawn this way. Add a cell
// and paste one of your own, or begin from a starter below.
