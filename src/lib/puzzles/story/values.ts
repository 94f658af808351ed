import type { Snapshot } from '../../trace/timeline.ts';
import { type HeapObject, isRef, type Value } from '../../trace/values.ts';

/** A call's arguments, or an object's contents, by name or index. */
export type Fields = ReadonlyMap<Value, Value>;

const MOST_FIELDS = 12;

export function objectOf(snapshot: Snapshot, value: Value): HeapObject | null {
  return isRef(value) ? snapshot.object(value) : null;
}

export function arrayOf(snapshot: Snapshot, value: Value): HeapObject | null {
  const object = objectOf(snapshot, value);
  return object?.shape === 'array' ? object : null;
}

/** No more than `most`, since a learner's array may be of any length. */
export function itemsOf(array: HeapObject, most: number): Value[] {
  const items: Value[] = [];
  for (let i = 0, size = Math.min(array.size, most); i < size; i++) items.push(array.get(i));
  return items;
}

export function fieldsOf(snapshot: Snapshot, value: Value): Fields {
  const object = objectOf(snapshot, value);
  const entries = object?.entries(0, Math.min(object.size, MOST_FIELDS)) ?? [];
  return new Map(entries.map((entry) => [entry.key, entry.value]));
}

export function parametersOf(snapshot: Snapshot, level: number): Fields {
  const parameters = snapshot.frame(level).variables.filter((variable) => variable.isParameter);
  return new Map(parameters.map(({ name, value }) => [name, value]));
}

/** The first field whose name fits, since people and languages name one thing in many ways. */
export function fieldNamed(fields: Fields, names: RegExp): Value {
  for (const [name, value] of fields) if (names.test(String(name))) return value;
  return undefined;
}

/** What a board shows for a value that does not belong on it. */
export function junkText(value: Value): string {
  if (isRef(value)) return '…';
  return typeof value === 'string' ? `"${value.slice(0, 8)}"` : String(value).slice(0, 10);
}

export function sameValue(a: Value, b: Value): boolean {
  return isRef(a) && isRef(b) ? a.ref === b.ref : Object.is(a, b);
}
