import { mutators } from '../../trace/recorder/indirect-calls.ts';
import type { List } from '../../trace/recorder/intrinsics.ts';
import { apply, defineProperty, isArray, newList } from '../../trace/recorder/intrinsics.ts';
import { intercept } from './environment.ts';
import type { Callback } from './node-errors.ts';

/** From this length on, Node merges runs, and the engine's own sort is used. */
const LONG = 64;

/** Takes the run that the items start with, reversed if it falls, and inserts the rest by halving. */
function insertionSort(items: List<unknown>, compare: Callback): void {
  const isBefore = (a: unknown, b: unknown): boolean => +(compare(a, b) as number) < 0;
  const falls = isBefore(items[1], items[0]);
  let sorted = 2;
  while (sorted < items.length && isBefore(items[sorted], items[sorted - 1]) === falls) sorted++;
  for (let low = 0, high = sorted - 1; falls && low < high; low++, high--) {
    const first = items[low];
    items[low] = items[high];
    items[high] = first;
  }
  for (; sorted < items.length; sorted++) {
    const item = items[sorted];
    let low = 0;
    for (let high = sorted; low < high; ) {
      const middle = (low + high) >> 1;
      if (isBefore(item, items[middle])) high = middle;
      else low = middle + 1;
    }
    for (let at = sorted; at > low; at--) items[at] = items[at - 1];
    items[low] = item;
  }
}

/** The items of a short array, if it has no gaps and there is something to compare. */
function shortList(array: unknown): List<unknown> | null {
  if (!isArray(array) || array.length < 2 || array.length >= LONG) return null;
  const items = newList<unknown>();
  for (let i = 0; i < array.length; i++) {
    items[i] = array[i];
    if (items[i] === undefined) return null;
  }
  return items;
}

/**
 * Has `sort` ask its questions in Node's order. That shows when the comparison prints, and decides
 * the result when it is a beginner's `a > b`.
 */
export function sortAsNodeDoes(): void {
  const value = intercept(Array.prototype.sort, {
    apply(sort, array, args) {
      const items = args.length > 0 && typeof args[0] === 'function' ? shortList(array) : null;
      if (!items) return apply(sort, array, args);
      insertionSort(items, args[0]);
      for (let i = 0; i < items.length; i++) array[i] = items[i];
      return array;
    },
  });
  defineProperty(Array.prototype, 'sort', { value });
  mutators.set(value, true);
}
