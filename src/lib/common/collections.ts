/** A map's entry, made when first asked for. */
export function entryOf<Key, Item>(map: Map<Key, Item>, key: Key, make: () => Item): Item {
  let item = map.get(key);
  if (item === undefined) {
    item = make();
    map.set(key, item);
  }
  return item;
}

export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  entryOf(map, key, () => []).push(item);
}

export function groupBy<Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function count<Item>(items: Iterable<Item>, test: (item: Item) => unknown): number {
  let total = 0;
  for (const item of items) if (test(item)) total++;
  return total;
}

/** Unlike `Math.max(...items)`, this takes a list of any length. */
export function largest<Item>(items: Iterable<Item>, size: (item: Item) => number): number {
  let most = -Infinity;
  for (const item of items) most = Math.max(most, size(item));
  return most;
}

export const rising = (numbers: Iterable<number>): number[] =>
  [...new Set(numbers)].sort((a, b) => a - b);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** The position of the last item that has started by a step, or -1. They must be in order. */
export function lastStarted(items: readonly { readonly start: number }[], step: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle].start <= step) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Items joined into groups. Any item is at first alone in its own. */
export class Groups<Item> {
  private readonly above = new Map<Item, Item>();

  /** The one item that stands for a whole group. */
  leader(item: Item): Item {
    let top = item;
    while (this.above.has(top)) top = this.above.get(top) as Item;
    for (let at = item; at !== top; ) {
      const next = this.above.get(at) as Item;
      this.above.set(at, top);
      at = next;
    }
    return top;
  }

  join(one: Item, other: Item): void {
    const [a, b] = [this.leader(one), this.leader(other)];
    if (a !== b) this.above.set(b, a);
  }
}
