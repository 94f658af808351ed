// Reads any item as a line of cells: an array's, a string's letters, or a dictionary's entries.

import type { Role } from '../../../lib/arrays/end-use.ts';
import { sameValue } from '../../../lib/puzzles/story/values.ts';
import { type Entry, type HeapObject, isRef, type Value } from '../../../lib/trace/values.ts';
import { arrayCells, type CellProps, type Cells, type Pointer } from '../array/cells.ts';
import { readOutside, type Touch, type Touches } from '../array/touches.ts';
import { type Moment, variablesInReach } from '../moment.ts';
import { nameEntry } from '../name-object.ts';
import type { Activity } from './activity.ts';
import type { Aims } from './aim.ts';
import { cellText, letterText } from './kinds.ts';
import type { Block } from './measure.ts';
import { messages } from './messages.ts';
import type { Item } from './scene.ts';

export interface BlockProps {
  readonly moment: Moment;
  readonly item: Item;
  readonly block: Block;
  readonly aims: Aims | undefined;
  readonly activity: Activity;
}

export interface Line extends Cells {
  /** Where a key stands, if anywhere. */
  indexOf(key: Value): number | undefined;
}

const MOST_ENTRIES = 300;

export function asIndex(size: number): Line['indexOf'] {
  return (key) =>
    Number.isInteger(key) && Number(key) >= -1 && Number(key) <= size ? Number(key) : undefined;
}

/** A change inside something that is written in a cell is a change of that cell. */
function innerTouch({ links }: Item, touches: Touches, value: Value): Touch | undefined {
  const isWritten =
    isRef(value) && !links.some(({ to }) => 'links' in to && to.object?.id === value.ref);
  const inner = isWritten ? [...(touches.get(value.ref)?.values() ?? [])] : [];
  return inner.includes('written') ? 'written' : undefined;
}

export function cellsOfArray(
  { moment, item, block, activity }: BlockProps,
  object: HeapObject,
  name: string,
): Line {
  const { touches, swap } = activity;
  // The value of the cell being drawn, so that it is read from the recording only once.
  let value: Value;
  const cells = arrayCells(object, name, touches, (shown) => {
    value = shown;
    return cellText(moment, shown, block.length);
  });
  function cell(index: number): CellProps | undefined {
    const plain = cells.cell(index);
    if (plain?.object === undefined) return plain;
    const side = swap?.findIndex((each) => each.object === object.id && each.index === index) ?? -1;
    const other = swap?.[1 - side];
    const isSwapped = other?.object === object.id;
    return {
      ...plain,
      touch: innerTouch(item, touches, value) ?? plain.touch,
      isUnset: isUnset(moment, value),
      className: `${classOf(value)}${side < 0 ? '' : ' is-swapped'}`,
      style: isSwapped ? `--from:${other.index - index}` : undefined,
    };
  }
  return { ...cells, cell, indexOf: asIndex(object.size) };
}

const isUnset = ({ language }: Moment, value: Value): boolean =>
  value === undefined && language === 'c';

/** In a table of flags or counts, what is still unset stands back. */
function classOf(value: Value): string {
  if (typeof value === 'string') return value === '\0' ? ' is-text is-unset' : ' is-text';
  return value === false || value === null || value === Infinity ? ' is-unset' : '';
}

function letters(text: string, touches: Touches): Line {
  const size = text.length;
  const label = (at: number) => (at >= 0 && at < size ? at : readOutside(touches, text, at));
  function cell(at: number): CellProps | undefined {
    if (at < 0 || at >= size)
      return label(at) === undefined ? undefined : { text: '?', touch: 'outside' };
    return { text: letterText(text[at]), touch: touches.get(text)?.get(at), className: ' is-text' };
  }
  return { size, label, cell, indexOf: asIndex(size) };
}

export function cellsOfEntries(
  { moment, item, block, activity }: BlockProps,
  object: HeapObject,
  name: string,
): Line {
  const touched = [...(activity.touches.get(object.id) ?? [])];
  const all: Entry[] = object.entries(0, MOST_ENTRIES);
  // Tuples that are equal are one key, though they are not one object.
  const isKey = (a: Value, b: Value): boolean =>
    object.shape === 'record'
      ? String(a) === String(b)
      : sameValue(a, b) ||
        (isRef(a) &&
          isRef(b) &&
          moment.snapshot.object(a).typeName === 'tuple' &&
          moment.show(a) === moment.show(b));
  const indexOf = (key: Value): number | undefined => {
    const index = all.findLastIndex((entry) => isKey(entry.key, key));
    return index < 0 ? undefined : index;
  };
  // Of a huge dictionary, only the start is listed, and then what is in use.
  if (object.size > all.length) {
    for (const recent of activity.lately()) {
      const keys = [...(recent.get(object.id)?.keys() ?? [])];
      const found = keys.map((key) => ({ key, value: object.get(key) }));
      all.push(
        ...found.filter(({ key, value }) => value !== undefined && indexOf(key) === undefined),
      );
      if (keys.length > 0) break;
    }
  }
  const touches = new Map(touched.slice(-16).map(([key, touch]) => [indexOf(key), touch]));
  function label(at: number): string | undefined {
    if (!all[at] || object.shape === 'set') return;
    return object.shape === 'record'
      ? String(all[at].key)
      : cellText(moment, all[at].key, block.keyLength);
  }
  function cell(at: number): CellProps | undefined {
    if (!all[at]) return;
    const { key, value } = all[at];
    return {
      text: value === undefined ? moment.show(value) : cellText(moment, value, block.length),
      name: nameEntry(moment, name, object, key),
      object: object.id,
      at: key,
      touch: innerTouch(item, activity.touches, value) ?? touches.get(at),
      isUnset: isUnset(moment, value),
      className: classOf(value),
    };
  }
  return { size: all.length, label, cell, indexOf };
}

export function lineOf(props: BlockProps): Line {
  const { object, value, path } = props.item;
  if (!object) return letters(String(value), props.activity.touches);
  return (object.shape === 'array' ? cellsOfArray : cellsOfEntries)(props, object, path);
}

function endsOf(role: Role | null, size: number): [name: string, index: number][] {
  if (!role || size === 0) return [];
  if (role === 'stack') return [[messages.top, size - 1]];
  const [front, back] = role === 'backward' ? [size - 1, 0] : [0, size - 1];
  return [
    [messages.front, front],
    [messages.back, back],
  ];
}

/** The variables that point into a line, and the names of a stack's or a queue's ends. */
export function pointersInto(
  { aims, block, moment }: BlockProps,
  line: Pick<Line, 'size' | 'indexOf'>,
  axis: 0 | 1 = 0,
): Pointer[] {
  const own = (aims?.pointers ?? []).flatMap((aim) => {
    const isShown = aim.axis === axis && !(aim.hasArrow && line.size <= block.across);
    const index = isShown ? line.indexOf(aim.key) : undefined;
    return index === undefined
      ? []
      : { name: aim.name, index, axis, className: aim.isWaiting ? ' is-held' : '' };
  });
  // An end called `top` would be taken for a variable of that name, which may be something else.
  const ends = endsOf(block.role, line.size).filter(([name]) =>
    [...own, ...variablesInReach(moment.snapshot)].every((each) => each.name !== name),
  );
  return [...own, ...ends.map(([name, index]) => ({ name, index, axis, className: ' is-end' }))];
}

/** Where the action is, for a window to show. */
export function focusOf(
  { item, activity, block }: BlockProps,
  line: Line,
  pointers: readonly Pointer[],
): number {
  if (block.role) return block.role === 'stack' || block.role === 'backward' ? line.size - 1 : 0;
  for (const touches of activity.lately()) {
    const keys = [...(touches.get(item.object?.id ?? String(item.value))?.keys() ?? [])];
    const index = keys.length > 0 ? line.indexOf(keys.at(-1)) : undefined;
    if (index !== undefined) return index;
  }
  return pointers[0]?.index ?? 0;
}
