// %% [markdown]
// # Insertion sort
//
// This is how many people sort a hand of cards. Everything to the left of `start` is
// in order. Pick up the next card, slide the bigger ones along, and drop it in the
// gap.

// %%
const cards = [7, 3, 9, 2, 6];

for (let start = 1; start < cards.length; start++) {
  const card = cards[start];
  let gap = start;
  while (gap > 0 && cards[gap - 1] > card) {
    cards[gap] = cards[gap - 1];
    gap--;
  }
  cards[gap] = card;
}

console.log(cards.join(' '));

// %% [markdown]
// Stop in the middle of a slide: one number is there twice, and another lives only in
// `card`.
//
// **Try:** find the order of five cards that takes the most steps, and the order that
// takes the fewest.
