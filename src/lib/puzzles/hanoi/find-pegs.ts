import type { Change, Snapshot } from '../../trace/timeline.ts';
import type { HeapObject, Value } from '../../trace/values.ts';
import { arrayOf, fieldsOf, itemsOf, junkText, objectOf } from '../story/values.ts';
import type { Slot } from './board.ts';

const MOST_PEGS = 8;
const MOST_DISCS = 64;

/** How a program keeps its pegs. */
export interface Layout {
  /** Its arrays are the rows of a table, not pegs. */
  readonly table: boolean;
  readonly topFirst: boolean;
}

/** The arrays in a list or record. One may be wrapped in an object, as by a stack class. */
export function arraysIn(snapshot: Snapshot, holder: Value): HeapObject[] {
  const object = objectOf(snapshot, holder);
  if (!object) return [];
  const values =
    object.shape === 'array'
      ? itemsOf(object, MOST_DISCS)
      : [...fieldsOf(snapshot, holder).values()];
  const arrays: HeapObject[] = [];
  for (const value of values) {
    const array =
      arrayOf(snapshot, value) ??
      [...fieldsOf(snapshot, value).values()]
        .map((field) => arrayOf(snapshot, field))
        .find(Boolean);
    if (array) arrays.push(array);
  }
  return arrays;
}

function slotOf(value: Value): Slot {
  const isSize = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MOST_DISCS;
  return isSize ? Number(value) : junkText(value);
}

export function slotsIn(array: HeapObject): Slot[] {
  return itemsOf(array, MOST_DISCS + 1).map(slotOf);
}

/** Makes a plain push, pop or write on a copy of an array. False for any other change. */
export function applyTo(slots: Slot[], { place, kind, after }: Change): boolean {
  const index = place.kind === 'cell' ? place.key : null;
  if (typeof index !== 'number' || slots.length > MOST_DISCS) return false;
  if (kind === 'remove') return index === slots.length - 1 && slots.pop() !== undefined;
  const isPlain = kind === 'add' ? index === slots.length : index in slots;
  if (isPlain) slots[index] = slotOf(after);
  return isPlain;
}

export const isDisc = (slot: Slot): slot is number => typeof slot === 'number' && slot > 0;

/** Judged from a starting position. */
export function layoutOf(arrays: readonly Slot[][]): Layout {
  const width = arrays[0]?.length ?? 0;
  const filled = arrays.map((array) => array.filter(isDisc).length).filter(Boolean);
  const isPaddedTower = filled.length === 1 && filled[0] > 1 && arrays.length > 2;
  const table =
    (width === 3 || width === 4) &&
    arrays.every((array) => array.length === width) &&
    arrays.flat().includes(0) &&
    !isPaddedTower;
  const tower = pegsIn(arrays, { table, topFirst: false })
    .map((peg) => peg.filter(isDisc))
    .find((discs) => discs.length > 1);
  return { table, topFirst: tower ? tower[0] < tower[1] : table };
}

export function pegsIn(arrays: readonly Slot[][], { table, topFirst }: Layout): Slot[][] {
  const columns = table
    ? (arrays[0] ?? []).map((_, column) => arrays.map((row) => row[column] ?? 0))
    : arrays;
  return columns.slice(0, MOST_PEGS).map((column) => {
    const peg = topFirst ? [...column].reverse() : [...column];
    while (peg[peg.length - 1] === 0) peg.pop();
    return peg;
  });
}
