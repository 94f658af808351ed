import { ABSENT, CELL, LENGTH, POP, SHIFT, UNSHIFT } from '../chunk.ts';
import {
  ACCESSOR,
  hasOwn,
  is,
  isArray,
  MISSING,
  min,
  ownValue,
  toText,
  unboundGetter,
} from './intrinsics.ts';
import { typedArrayPrototype } from './kinds.ts';
import type { Shadow } from './shadow.ts';
import type { Writer } from './writer.ts';

/** A longer array is recorded as its length alone. */
export const MOST_CELLS = 1 << 22;

type Cells = ArrayLike<unknown>;
const typedLength = unboundGetter<number>(typedArrayPrototype, 'length');
const lengthOf = (array: Cells): number => (isArray(array) ? array.length : typedLength(array));

/** Brings arrays' shadows up to date, writing an event for each difference. */
export function createArrayWatcher({ emit }: Writer, encode: (value: unknown) => number) {
  function put(shadow: Shadow, index: number, value: unknown): void {
    shadow.cells[shadow.start + index] = value;
    emit(CELL, shadow.id, 3, index, value === MISSING ? ABSENT : encode(value));
  }

  function shorten(shadow: Shadow, length: number): void {
    while (shadow.size > length) {
      shadow.cells[shadow.start + --shadow.size] = MISSING;
      emit(POP, shadow.id, 1);
    }
  }

  /** Follows a change of length at the far end. Only cells never seen can hide a getter. */
  function resize(shadow: Shadow, array: Cells, unseen?: boolean): void {
    const length = lengthOf(array);
    if (shadow.size > MOST_CELLS) {
      shadow.size = 0;
      emit(LENGTH, shadow.id, 2, 0);
      resize(shadow, array, true);
    } else if (length > MOST_CELLS) {
      shorten(shadow, 0);
      shadow.size = length;
      emit(LENGTH, shadow.id, 2, length);
    } else if (length < shadow.size) {
      shorten(shadow, length);
    } else {
      let value: unknown;
      while (shadow.size < length) {
        const index = shadow.size++;
        value = unseen ? ownValue(array, index) : hasOwn(array, index) ? array[index] : MISSING;
        if (value === MISSING) shadow.cells[shadow.start + index] = MISSING;
        else put(shadow, index, value);
      }
      if (value === MISSING) emit(LENGTH, shadow.id, 2, length);
    }
  }

  /** Follows a `push` or a `pop`, quickly where it moved one cell. */
  function moveEnd(shadow: Shadow, array: Cells): void {
    const { size } = shadow;
    const length = size < MOST_CELLS && isArray(array) ? array.length : -2;
    if (length === size - 1) {
      shadow.cells[shadow.start + --shadow.size] = MISSING;
      emit(POP, shadow.id, 1);
    } else if (length === size + 1 && hasOwn(array, size)) {
      shadow.cells[shadow.start + shadow.size++] = array[size];
      emit(CELL, shadow.id, 3, size, encode(array[size]));
    } else {
      resize(shadow, array);
    }
  }

  /** Given `from`, a method of arrays has moved cells from there on, and has defined no getter. */
  function compare(shadow: Shadow, array: Cells, from?: number): void {
    const shared = shadow.size > MOST_CELLS ? 0 : min(lengthOf(array), shadow.size);
    for (let index = from ?? 0; index < shared; index++) {
      const before = shadow.cells[shadow.start + index];
      const isData = from !== undefined && before !== ACCESSOR && hasOwn(array, index);
      const value = isData ? array[index] : ownValue(array, index);
      if (!is(value, before)) put(shadow, index, value);
    }
    resize(shadow, array, true);
  }

  function wrote(shadow: Shadow, array: Cells, key: unknown): void {
    if (typeof key === 'string') {
      wrote(shadow, array, toText(+key) === key ? +key : -1);
    } else if (typeof key === 'bigint') {
      wrote(shadow, array, toText(key));
    } else if (typeof key !== 'number') {
      compare(shadow, array);
    } else if (key >>> 0 !== key || key >= shadow.size || shadow.size > MOST_CELLS) {
      resize(shadow, array);
    } else if (shadow.cells[shadow.start + key] === ACCESSOR) {
      compare(shadow, array);
    } else {
      put(shadow, key, hasOwn(array, key) ? array[key] : MISSING);
    }
  }

  /** Follows a `shift` or an `unshift`. */
  function moveFront(shadow: Shadow, array: Cells): void {
    const length = lengthOf(array);
    if (length > MOST_CELLS || shadow.size > MOST_CELLS) resize(shadow, array);
    for (; shadow.size > length; shadow.size--) {
      shadow.cells[shadow.start++] = MISSING;
      emit(SHIFT, shadow.id, 1);
    }
    while (shadow.size < length) {
      const value = ownValue(array, length - ++shadow.size);
      shadow.cells[--shadow.start] = value;
      emit(UNSHIFT, shadow.id, 2, value === MISSING ? ABSENT : encode(value));
    }
  }

  return { compare, wrote, moveEnd, moveFront };
}
