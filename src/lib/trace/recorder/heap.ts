import { CREATE, FALSE, LABEL, NULL, OBJECT_TAG, READ, TRUE, UNDEFINED } from '../chunk.ts';
import { createArrayWatcher } from './array-watcher.ts';
import { createEntryWatcher } from './entry-watcher.ts';
import { isObject, newList, newMap, newWeakMap, toText } from './intrinsics.ts';
import { kindOf, proxyTargets, unwrap } from './kinds.ts';
import { ARRAY, FUNCTION, type Kind, MAP, OPAQUE, RECORD, SET, type Shadow } from './shadow.ts';
import type { Writer } from './writer.ts';

type Cells = ArrayLike<unknown>;
const NO_CELLS = newList<unknown>();

export type Heap = ReturnType<typeof createHeap>;

/**
 * Turns values into words, and keeps the trace of each object up to date. Every method that
 * takes a `result` first hands it back, so that it can wrap an expression.
 */
export function createHeap(writer: Writer) {
  const { emit, constant } = writer;
  const shadows = newWeakMap<Shadow>();
  const symbols = newMap<symbol, number>();
  const arrays = createArrayWatcher(writer, encode);
  const entries = createEntryWatcher(writer, encode);
  /** Objects met but not yet looked into. A list, as a linked list can outrun the stack. */
  const unfilled = newList<object>();
  let objectCount = 0;
  /** A host whose programs may make huge integers puts a cheaper way here. */
  const integers: { encode(value: bigint): number } = { encode: constant };
  /** Told of each object as it enters the trace. */
  const meetings = { note(_object: object, _id: number): void {} };

  function encode(value: unknown): number {
    if (typeof value === 'number') {
      const word = value << 2;
      return word >> 2 === value && (word !== 0 || 1 / value > 0) ? word : constant(value);
    }
    if (typeof value === 'object' || typeof value === 'function') {
      if (value === null) return NULL;
      return ((shadows.get(value) ?? meet(value)).id << 2) | OBJECT_TAG;
    }
    if (value === undefined) return UNDEFINED;
    if (typeof value === 'boolean') return value ? TRUE : FALSE;
    if (typeof value === 'string') return constant(value);
    return typeof value === 'symbol' ? encodeSymbol(value) : integers.encode(value as bigint);
  }

  function create(kind: Kind): number {
    emit(CREATE, kind.shape, 2, constant(kind.typeName));
    return objectCount++;
  }

  /** A new object that is drawn as a label alone. */
  function labelled(typeName: string, label: string): number {
    const id = create({ shape: OPAQUE, typeName, label: null });
    emit(LABEL, id, 2, constant(label));
    return (id << 2) | OBJECT_TAG;
  }

  function encodeSymbol(symbol: symbol): number {
    if (!symbols.has(symbol)) symbols.set(symbol, labelled('Symbol', toText(symbol)));
    return symbols.get(symbol) as number;
  }

  /** A proxy is drawn as its target. */
  function meet(seen: object): Shadow {
    const object = unwrap(seen);
    const known = shadows.get(object);
    if (known) return known;
    const kind = kindOf(object);
    const cells = kind.shape === ARRAY ? newList() : NO_CELLS;
    const shadow = { id: create(kind), kind, cells, start: 0, size: 0, entries: null, label: '' };
    shadows.set(object, shadow);
    meetings.note(seen, shadow.id);
    unfilled[unfilled.length] = object;
    if (unfilled.length === 1) {
      for (let i = 0; i < unfilled.length; i++) changed(null, unfilled[i]);
      unfilled.length = 0;
    }
    return shadow;
  }

  /** Runs `probe` on what a proxy stands for. Other objects with no shadow are not yet drawn. */
  function behindProxy<T>(probe: Probe, result: T, object: unknown, key?: unknown): T {
    const target = proxyTargets.get(object as object);
    return target ? probe(result, target, key) : result;
  }

  /** After anything at all may have changed. */
  function changed<T>(result: T, object: unknown): T {
    const shadow = shadows.get(object as object);
    if (!shadow) return behindProxy(changed, result, object);
    const { shape, label } = shadow.kind;
    if (shape === ARRAY) arrays.compare(shadow, object as Cells);
    // A function is searched only once it is known to have variables.
    else if (!label || shadow.entries) entries.compare(shadow, object as object);
    if (label && label(object as object) !== shadow.label) {
      shadow.label = label(object as object);
      emit(LABEL, shadow.id, 2, constant(shadow.label));
    }
    return result;
  }

  /** After `object[key]` was assigned or deleted. */
  function wrote<T>(result: T, object: unknown, key: unknown): T {
    const shadow = shadows.get(object as object);
    if (!shadow) return behindProxy(wrote, result, object, key);
    const { shape } = shadow.kind;
    if (shape === ARRAY) arrays.wrote(shadow, object as Cells, key);
    else if (shape === MAP || shape === SET || typeof key === 'symbol') return result;
    else if (shape === OPAQUE || isObject(key)) changed(result, object);
    else entries.refresh(shadow, object as object, toText(key));
    return result;
  }

  /** After `push` or `pop`. */
  function resized<T>(result: T, object: unknown): T {
    const shadow = shadows.get(object as object);
    if (shadow?.kind.shape === ARRAY) arrays.moveEnd(shadow, object as Cells);
    else if (!shadow || shadow.entries?.has('length')) changed(result, object);
    return result;
  }

  /** After `shift` or `unshift`. */
  function shifted<T>(result: T, object: unknown): T {
    const shadow = shadows.get(object as object);
    if (shadow?.kind.shape !== ARRAY) return resized(result, object);
    arrays.moveFront(shadow, object as Cells);
    return result;
  }

  /** After `sort`, `reverse`, `fill`, `copyWithin`, or `splice` at `start`. */
  function moved<T>(result: T, object: unknown, start?: unknown): T {
    const shadow = shadows.get(object as object);
    if (shadow?.kind.shape !== ARRAY) return resized(result, object);
    arrays.compare(
      shadow,
      object as Cells,
      typeof start === 'number' && start > 0 ? start >>> 0 : 0,
    );
    return result;
  }

  /** After `set`, `add` or `delete`. */
  function keyed<T>(result: T, object: unknown, key: unknown): T {
    const shadow = shadows.get(object as object);
    const shape = shadow?.kind.shape;
    if (shape === MAP || shape === SET) entries.refresh(shadow as Shadow, object as object, key);
    else if (shape === ARRAY) changed(result, object);
    return result;
  }

  function read<T>(result: T, object: unknown, index: unknown): T {
    if (typeof index !== 'number') return result;
    const shadow = shadows.get(object as object);
    if (shadow?.kind.shape === ARRAY) emit(READ, shadow.id, 2, encode(index));
    return result;
  }

  /** After a private field was set, or a static one defined. It is seen only now, so its object is met now. */
  function wrotePrivate<T>(result: T, object: object, name: string, value: unknown): T {
    const shadow = shadows.get(object) ?? meet(object);
    const { shape } = shadow.kind;
    if (shape === RECORD || shape === FUNCTION) entries.put(shadow, name, value);
    return result;
  }

  const made = <T>(object: T): T => changed(object, object);

  return {
    encode,
    integers,
    meetings,
    shadows,
    labelled,
    changed,
    made,
    wrote,
    resized,
    shifted,
    moved,
    keyed,
    read,
    wrotePrivate,
  };
}

type Probe = <T>(result: T, object: unknown, key: unknown) => T;
