// %% [markdown]
// # Paste a function
//
// Nothing calls this function, so the notebook offers a field for each of its
// arguments. Write a value there as you would in code, and run the cell.

// %%
function reverse(items: number[]): number[] {
  let left = 0;
  let right = items.length - 1;
  while (left < right) {
    [items[left], items[right]] = [items[right], items[left]];
    left++;
    right--;
  }
  return items;
}

// %% [markdown]
// **Try:** an odd number of items, an even number, and none at all. Then paste a
// function of your own over this one.
