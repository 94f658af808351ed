import type { Scalar, ValueSpelling } from '../languages/description.ts';
import { LANGUAGES, type Language } from '../languages/languages.ts';
import type { Snapshot } from './timeline.ts';
import { type Entry, type HeapObject, isRef, type Ref, type Value } from './values.ts';

interface Options {
  readonly maxLength?: number;
  /** In a language with addresses: an array or a struct is only pointed at. */
  readonly isPointer?: boolean;
  /** A name to write in place of an object, wherever it occurs. */
  nameOf?(object: Ref): string | null;
}

/** A one-line label for any value, in its language's spelling and at most `maxLength` long. */
export function formatValue(
  snapshot: Pick<Snapshot, 'object'>,
  value: Value,
  language: Language,
  { maxLength = 40, nameOf, isPointer }: Options = {},
): string {
  const spelling = LANGUAGES[language].values;
  const open = new Set<number>();

  function format(item: Value, room: number, holder?: HeapObject | boolean): string {
    if (!isRef(item)) return formatScalar(item, spelling, room);
    const name = nameOf?.(item);
    if (name) return name;
    const object = snapshot.object(item);
    if (object.shape === 'opaque') return object.label || object.typeName;
    if (object.shape === 'function') return `${spelling.keywordOf(object)} ${object.label}`.trim();
    const whole = spelling.whole?.(object, room, holder);
    if (whole) return whole;
    const [start, end] = spelling.brackets(object);
    if (open.has(object.id)) return `${start}…${end}`;
    open.add(object.id);
    const inside = formatEntries(object, room - start.length - end.length);
    open.delete(object.id);
    return start + inside + end;
  }

  function formatEntry(object: HeapObject, entry: Entry, room: number): string {
    const { shape } = object;
    if (shape === 'array' || shape === 'set') return format(entry.value, room, object);
    const bare = shape === 'record' && /^[#\w$]+$/.test(String(entry.key));
    const key = bare ? entry.key : format(entry.key, room);
    const link = spelling.link[shape === 'map' ? 'map' : 'record'];
    return key + link + format(entry.value, room - `${key}${link}`.length, object);
  }

  function formatEntries(object: HeapObject, room: number): string {
    if (room < 1) return object.size > 0 ? '…' : '';
    let text = '';
    let shortened = '…';
    // An entry and its comma take three characters or more, so no more than these can fit.
    const entries = object.entries(0, Math.min(object.size, Math.ceil(room / 3) + 1));
    for (const entry of entries) {
      if (text) text += ', ';
      // A list's first entry that must be cut short leaves room to say that others follow.
      const kept = text.length || (object.shape === 'array' && object.size > 1 ? 3 : 0);
      text += formatEntry(object, entry, room - kept);
      if (text.length > room) return shortened;
      if (text.length + 3 <= room) shortened = `${text}, …`;
    }
    return text;
  }

  return clip(format(value, maxLength, isPointer), maxLength);
}

function formatScalar(value: Scalar | string, spelling: ValueSpelling, room: number): string {
  if (value === '\0') return "'\\0'";
  if (typeof value === 'string') {
    const escaped = JSON.stringify(value.slice(0, Math.max(room, 2))).slice(1, -1);
    const text = escaped.replaceAll('\\"', '"').replaceAll("'", "\\'");
    return `'${clip(text, Math.max(room - 2, 1))}'`;
  }
  return Object.is(value, -0) ? '-0' : spelling.scalar(value);
}

function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  // Neither half of a letter is left at the end, nor a bracket that is never closed.
  return `${text.slice(0, length - 1).replace(/ ?[{(\ud800-\udbff]$/, '')}…`;
}
