import type { Snapshot } from './timeline.ts';
import { isRef, type Value } from './values.ts';

/**
 * A deep copy of a value at one step, as arrays, objects, Maps and Sets. Shared objects stay
 * shared and cycles stay cycles; a function or an opaque object becomes its label.
 */
export function toPlain(snapshot: Pick<Snapshot, 'object'>, value: Value): unknown {
  const copies = new Map<number, unknown>();
  // Filled from a list, not by recursion: a linked list can be longer than the stack is deep.
  const unfilled: (() => void)[] = [];

  function copy(original: Value): unknown {
    if (!isRef(original)) return original;
    if (copies.has(original.ref)) return copies.get(original.ref);
    const object = snapshot.object(original);

    function start<T>(empty: T, put: (target: T, key: unknown, value: unknown) => void): T {
      copies.set(object.id, empty);
      unfilled.push(() => {
        for (const entry of object.entries()) put(empty, copy(entry.key), copy(entry.value));
      });
      return empty;
    }

    switch (object.shape) {
      case 'array':
        return start<unknown[]>([], (array, _, cell) => array.push(cell));
      case 'map':
        return start(new Map(), (map, key, entry) => map.set(key, entry));
      case 'set':
        return start(new Set(), (set, key) => set.add(key));
      case 'record':
        return start({}, defineField);
      default:
        // Python's 2.0 is opaque, so that it is not shown as 2.
        return object.typeName === 'float' ? Number(object.label) : object.label;
    }
  }

  const result = copy(value);
  while (unfilled.length > 0) unfilled.pop()?.();
  return result;
}

/** Assignment would treat a field named `__proto__` as the prototype. */
function defineField(record: object, key: unknown, value: unknown): void {
  const field = { value, enumerable: true, writable: true, configurable: true };
  Object.defineProperty(record, String(key), field);
}
