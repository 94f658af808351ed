// %% [markdown]
// # Reverse a linked list
//
// A linked list is a chain: each link holds a value and points to the next link. This
// one has three.

// %%
class Link {
  value: string;
  next: Link | null;

  constructor(value: string, next: Link | null) {
    this.value = value;
    this.next = next;
  }
}

function spell(link: Link | null): string {
  if (link === null) return '';
  return link.value + spell(link.next);
}

let head: Link | null = new Link(
  't',
  new Link('o', new Link('p', null)),
);
console.log(spell(head));

// %% [markdown]
// To reverse it, walk along the chain and turn each link to face the one before. No
// link is made or moved.

// %%
let previous: Link | null = null;
while (head !== null) {
  const rest: Link | null = head.next;
  head.next = previous;
  previous = head;
  head = rest;
}

console.log(spell(previous));

// %% [markdown]
// **Try:** do without `rest`, and end the loop's body with `head = head.next`. At
// which step is the rest of the chain lost?
