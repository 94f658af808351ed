// %% [markdown]
// # Merge sort
//
// Two sorted piles are easy to join: the smallest card of all is at the front of one
// of them. Watch `i` and `j` take turns.

// %%
function merge(left: number[], right: number[]): number[] {
  const merged: number[] = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    if (left[i] <= right[j]) merged.push(left[i++]);
    else merged.push(right[j++]);
  }
  return merged.concat(left.slice(i), right.slice(j));
}

console.log(merge([2, 5, 9], [1, 6, 7]).join(' '));

// %% [markdown]
// Where do two sorted piles come from? Cut the pile in half and sort each half the
// same way. A pile of one is sorted already.

// %%
function sort(items: number[]): number[] {
  if (items.length <= 1) return items;
  const middle = Math.floor(items.length / 2);
  const left = sort(items.slice(0, middle));
  const right = sort(items.slice(middle));
  return merge(left, right);
}

console.log(sort([5, 2, 9, 1, 7, 6]).join(' '));

// %% [markdown]
// The cutting happens on the way down the tree, and all the sorting on the way back
// up.
//
// **Try:** sort twelve numbers instead of six. How many more frames does the stack
// need?
