import { ADD, REMOVE, SET as SET_ENTRY } from '../chunk.ts';
import {
  getOwnPropertyDescriptor,
  is,
  keys,
  MISSING,
  newMap,
  ownValue,
  unbound,
} from './intrinsics.ts';
import { MAP, SET, type Shadow } from './shadow.ts';
import type { Writer } from './writer.ts';

const mapHas = unbound<boolean>(Map.prototype.has);
const mapGet = unbound<unknown>(Map.prototype.get);
export const mapForEach = unbound<void>(Map.prototype.forEach);
const setHas = unbound<boolean>(Set.prototype.has);
export const setForEach = unbound<void>(Set.prototype.forEach);

/** Brings the shadows of records, functions, maps and sets up to date, writing an event for each difference. */
export function createEntryWatcher(writer: Writer, encode: (value: unknown) => number) {
  const { emit } = writer;
  // Two long keys must stay two, so they are never clipped or rounded.
  const encodeKey = (key: unknown): number =>
    typeof key === 'string' && key.length > 99
      ? writer.wholeText(key)
      : typeof key === 'bigint'
        ? writer.constant(key)
        : encode(key);

  function put(shadow: Shadow, key: unknown, value: unknown): void {
    shadow.entries ??= newMap();
    const { entries, id } = shadow;
    if (value === MISSING) {
      if (entries.delete(key)) emit(REMOVE, id, 2, encodeKey(key));
    } else {
      const op = entries.has(key) ? SET_ENTRY : ADD;
      entries.set(key, value);
      emit(op, id, 3, encodeKey(key), encode(value));
    }
  }

  function current({ kind }: Shadow, object: object, key: unknown): unknown {
    if (kind.shape === MAP) return mapHas(object, key) ? mapGet(object, key) : MISSING;
    if (kind.shape === SET) return setHas(object, key) ? key : MISSING;
    const name = key as string;
    return getOwnPropertyDescriptor(object, name)?.enumerable ? ownValue(object, name) : MISSING;
  }

  function refresh(shadow: Shadow, object: object, key: unknown): void {
    // Maps and sets store -0 as 0.
    const stored = key === 0 ? 0 : key;
    put(shadow, stored, current(shadow, object, stored));
  }

  function compare(shadow: Shadow, object: object): void {
    const { shape } = shadow.kind;
    const hasFields = shape !== MAP && shape !== SET;
    shadow.entries?.forEach((_, key) => {
      // Private fields cannot be seen from outside, and are never deleted.
      const isPrivate = hasFields && (key as string).length > 1 && (key as string)[0] === '#';
      if (!isPrivate && current(shadow, object, key) === MISSING) put(shadow, key, MISSING);
    });
    function visit(value: unknown, key: unknown): void {
      const { entries } = shadow;
      if (!entries?.has(key) || !is(entries.get(key), value)) put(shadow, key, value);
    }
    if (!hasFields) {
      (shape === MAP ? mapForEach : setForEach)(object, visit);
      return;
    }
    const names = keys(object);
    for (let i = 0; i < names.length; i++) visit(ownValue(object, names[i]), names[i]);
  }

  return { put, refresh, compare };
}
