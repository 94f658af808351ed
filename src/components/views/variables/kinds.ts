import { LANGUAGES } from '../../../lib/languages/languages.ts';
import { isLiteral, isText } from '../../../lib/pointers/pointee.ts';
import type { Snapshot } from '../../../lib/trace/timeline.ts';
import { type HeapObject, isRef, type Ref, type Value } from '../../../lib/trace/values.ts';
import { rowOf } from '../array/rows.ts';
import type { Moment } from '../moment.ts';
import type { Item } from './scene.ts';

export const LONGEST_ENTRY = 44;
const MOST_UNNAMED = 3;

/** A function, a class, a module or a type, which is part of the program and not of its data. */
export function isCode(snapshot: Snapshot, value: Value): boolean {
  if (!isRef(value)) return false;
  const { shape, label, typeName } = snapshot.object(value);
  const isType = /^_?(\w*Alias|TypeVar|SpecialForm|AnyMeta|Feature)$/.test(typeName);
  return (
    shape === 'function' || (shape === 'opaque' && (isType || /^<module|^\[?Module/.test(label)))
  );
}

/** An object with its fields left out. Its type alone would read as the class itself. */
export const instanceText = ({ language }: Moment, object: HeapObject): string =>
  LANGUAGES[language].values.brackets(object).join('…');

/** It can never change, so it does not matter who shares it. */
export function isFixed({ typeName }: HeapObject): boolean {
  return typeName === 'tuple' || typeName === 'frozenset';
}

/** The length of an array, with any cells that `trimmed` left out. */
export const wholeSizeOf = (object: HeapObject & { wholeSize?: number }): number =>
  object.wholeSize ?? object.size;

/** A row of a table. In C it may be a struct, whose fields are then the columns. */
export function rowIn(
  snapshot: Snapshot,
  { object, memory }: Item,
  index: number,
): HeapObject | null {
  if (!object || memory?.isTable === false) return null;
  const value = memory && object.get(index);
  const row = isRef(value) ? snapshot.object(value) : null;
  return row?.shape === 'record' ? row : rowOf(snapshot, object, index);
}

/** It can be written out whole in an entry of another object. */
export function isSmall(moment: Moment, object: HeapObject): boolean {
  if (object.size > 12) return false;
  const { snapshot, show } = moment;
  const isPlain = (value: Value): boolean => {
    if (!isRef(value) || isFixed(object)) return true;
    const inner = snapshot.object(value);
    return isFixed(inner) || inner.shape === 'opaque' || show(value, 8).startsWith('‹');
  };
  return (
    object.entries().every(({ value }) => isPlain(value)) &&
    show({ ref: object.id }, LONGEST_ENTRY * 2).length <= LONGEST_ENTRY
  );
}

const INT_LIMITS = new Map<Value, string>([
  [2 ** 31 - 1, 'MAX'],
  [-(2 ** 31), 'MIN'],
]);

/** C programs use these for infinity, and one of them would make every cell of a table wide. */
export const limitName = ({ language }: Moment, value: Value): string | undefined =>
  language === 'c' ? INT_LIMITS.get(value) : undefined;

/**
 * In cells too narrow for words, a letter goes without quotes. Its colour says that it is text.
 * A boolean there is T or F, null is a dot, and C's largest and smallest int are MAX and MIN.
 */
export function cellText(moment: Moment, value: Value, length: number): string {
  if (value === undefined) return moment.language === 'c' ? '?' : '';
  if (typeof value === 'string' && value.length === 1 && length < 4) return letterText(value);
  if (value === Infinity || value === -Infinity) return value < 0 ? '-∞' : '∞';
  if (value === null && length < 4) return '·';
  const limit = limitName(moment, value);
  if (limit && length < String(value).length) return limit;
  const text = moment.show(value, typeof value === 'boolean' ? 5 : length);
  if (isRef(value) && text.includes('…')) return valuesOnly(moment, value, length) ?? text;
  if (isRef(value) && text.endsWith('"') && text.length + 2 <= length) {
    // A `char` array that is written in a field still has its end, which takes a cell.
    const object = moment.snapshot.object(value);
    if (isText(object) && !isLiteral(object)) return `${text.slice(0, -1)}\\0"`;
  }
  return text.length > length && typeof value === 'boolean' ? text[0].toUpperCase() : text;
}

/** A small record that is too long for its cell gives up its names before its values. */
function valuesOnly(moment: Moment, value: Ref, length: number): string | null {
  const object = moment.snapshot.object(value);
  if (object.shape !== 'record' || object.size > MOST_UNNAMED) return null;
  const values = object.entries().map((entry) => entry.value);
  if (values.some(isRef)) return null;
  const texts = values.map((each) => moment.show(each, length));
  const forms = texts.map((_, at) =>
    at === 0 ? `{${texts.join(', ')}}` : `{${texts.slice(0, -at).join(', ')}, …}`,
  );
  return forms.find((form) => columnsOf(form) <= length) ?? null;
}

export function letterText(letter: string): string {
  return { ' ': '␣', '\n': '\\n', '\t': '\\t', '\r': '\\r', '\0': '\\0' }[letter] ?? letter;
}

/** How many columns of the code font a text takes. East Asian letters and emoji take more. */
export function columnsOf(text: string): number {
  return text.length + Math.ceil((text.match(/[\u2e80-\ud7ff\uff00-\uffef]/g)?.length ?? 0) * 0.7);
}
