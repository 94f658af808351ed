import type { Snapshot, Variable } from '../../../lib/trace/timeline.ts';
import { type Entry, type HeapObject, isRef, type Value } from '../../../lib/trace/values.ts';

/** An object, drawn once however many names it has, beside those first reached through it. */
export interface Box {
  readonly object: HeapObject;
  /** The first way found to reach it. */
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly children: Box[];
}

const MOST_OBJECTS = 32;
const MOST_ENTRIES = 16;

/** Functions and opaque objects have no insides to draw, so they are written in place. */
export function boxedObject(snapshot: Snapshot, value: Value): HeapObject | null {
  const object = isRef(value) ? snapshot.object(value) : null;
  return object && object.shape !== 'function' && object.shape !== 'opaque' ? object : null;
}

/** The objects nearest to some variables, breadth first. */
export function walkObjects(
  snapshot: Snapshot,
  variables: readonly Variable[],
  nameEntry: (owner: string, object: HeapObject, key: Value) => string,
): { roots: Box[]; boxes: ReadonlyMap<number, Box> } {
  const boxes = new Map<number, Box>();
  const roots: Box[] = [];
  function reach(value: Value, name: string, siblings: Box[]): void {
    const object = boxedObject(snapshot, value);
    if (!object || boxes.has(object.id) || boxes.size === MOST_OBJECTS) return;
    const entries = object.entries(0, Math.min(object.size, MOST_ENTRIES));
    const box = { object, name, entries, children: [] };
    boxes.set(object.id, box);
    siblings.push(box);
  }
  for (const { name, value } of variables) reach(value, name, roots);
  // A Map's iterator also visits what is added as it goes.
  for (const { object, name, entries, children } of boxes.values()) {
    for (const { key, value } of entries) {
      if (isRef(value)) reach(value, nameEntry(name, object, key), children);
    }
  }
  return { roots, boxes };
}
