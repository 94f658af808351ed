// What there is to draw at one step: each object once, in the first scope that reaches it.
import type { Indexing } from '../../../lib/arrays/indexing.ts';
import { classWith, isSame } from '../../../lib/arrays/paths.ts';
import type { Extents } from '../../../lib/pointers/extents.ts';
import type { Place } from '../../../lib/trace/timeline.ts';
import { type HeapObject, isRef, type Ref, type Value } from '../../../lib/trace/values.ts';
import { cellOf, type Moment } from '../moment.ts';
import { nameEntry } from '../name-object.ts';
import { isCode, isFixed, isSmall } from './kinds.ts';
import { type Scope, scopesOf } from './scopes.ts';
import type { Steady } from './steady-pointers.ts';

/** A variable that is written beside its scope's name. */
export interface Chip {
  readonly name: string;
  readonly place: Place;
  text: string;
  readonly isNull: boolean;
  /** Of a C pointer: where its arrow ends, if that is drawn. */
  arrow?: End;
  /** How a C value stands apart. A `target` has an arrow that ends at it. */
  look?: 'pointer' | 'target' | 'dead';
}

/** Where an arrow ends: at a chip, at an item, or at one entry of an item. */
export interface End {
  readonly to: Item | Chip;
  /** The entry's position, and in a table its column. */
  readonly at?: readonly number[];
  /** The memory there was freed. */
  readonly isDead?: boolean;
  /** It is no pointer, and only joins a field to the drawing of its contents. */
  readonly isPart?: boolean;
}

/** Something drawn as cells or as a box. A string has no `object`. */
export interface Item {
  /** Its place in the plan, which other objects take at other steps. */
  readonly slot: string;
  readonly scope: string;
  readonly parent: Item | null;
  readonly value: Ref | string;
  readonly object: HeapObject | null;
  /** The first way found to reach it. */
  readonly path: string;
  /** Its own scope's names for it, then what later frames call it. */
  readonly names: string[];
  ownNames: number;
  /** The variable that its first name stands for. */
  place?: Place;
  /** Arrows from the entries at these positions. */
  readonly links: (End & { readonly position: number })[];
  /** Variables that name something written inside one of its entries. */
  readonly tags: { readonly name: string; readonly position: number }[];
  /** Of C's memory, what else there is to show. */
  readonly memory?: {
    /** Its entries are rows or structs, and not pointers that are written out. */
    readonly isTable: boolean;
    /** What stands after its name, such as its size. */
    readonly note: string;
    readonly isDead: boolean;
    /** The pointer variables that lead to it. */
    readonly pointers: {
      readonly name: string;
      readonly level: number;
      readonly at?: readonly number[];
    }[];
  };
}

export interface Scene {
  readonly scopes: readonly (Scope & { readonly chips: readonly Chip[] })[];
  /** By an object's id, or a string's text. A parent comes before its children. */
  readonly items: ReadonlyMap<number | string, Item>;
  /** Objects that are written inside an entry of an item, as a grid's rows are. */
  readonly inside: ReadonlyMap<number, { readonly item: Item; readonly position: number }>;
}

/** What a scene must know of the whole run. */
export interface Setting {
  readonly indexing: Indexing;
  /** Classes that only wrap a collection. Their fields are shown as variables: `stack.items`. */
  readonly wrappers: ReadonlySet<string>;
  readonly byLevel: boolean;
  /** In C, how much of each array the run uses. */
  readonly extents?: Extents;
  /** In C, what goes by its name, where arrows would be a tangle. */
  readonly steady?: Steady | null;
  /** The variables that a lesson asks for, in its order. Without it, all. */
  readonly only?: readonly string[];
  /** Nothing in the run changes this object. */
  isConstant(id: number): boolean;
  /** The picture of lists, trees and graphs shows these objects and variables already. */
  isDrawn(id: number, step: number): boolean;
  /** It shows this one as an array of list heads, under the name by which the code reaches it. */
  isHeads(id: number, step: number): boolean;
  isTag(place: Place, step: number): boolean;
}

export const MOST_LINKS = 16;
export const MOST_ITEMS = 32;
export const ROWS_SEARCHED = 64;
export const CHIP_LENGTH = 26;

export function objectScene(moment: Moment, step: number, setting: Setting): Scene {
  // An object is first written in place, and given a box of its own if it turns out to be shared.
  const shared = new Set<number>();
  for (let tries = 0; ; tries++) {
    const before = shared.size;
    const scene = walk(moment, step, setting, shared);
    if (shared.size === before || tries === 2) return scene;
  }
}

function walk(moment: Moment, step: number, setting: Setting, shared: Set<number>): Scene {
  const { snapshot } = moment;
  const items = new Map<number | string, Item>();
  const inside = new Map<number, { item: Item; position: number }>();
  const unwrapped = new Map<number, string>();
  const classes = new Map<number, HeapObject>();

  function objectOf(value: Value): HeapObject | null {
    const object = isRef(value) && !setting.isDrawn(value.ref, step) && snapshot.object(value);
    return object && object.shape !== 'function' && object.shape !== 'opaque' ? object : null;
  }

  /** A graph's dict of neighbours is the whole of its picture, whose key bears its name. */
  function isPictured(value: Value): boolean {
    if (!isRef(value) || !setting.isDrawn(value.ref, step)) return false;
    if (setting.isHeads(value.ref, step)) return true;
    const isNode = (each: Value): boolean => moment.show(each, 8).startsWith('‹');
    const object = snapshot.object(value);
    if (isNode(value) || !/map|record/.test(object.shape)) return false;
    return object.entries(0, 1).every((entry) => isRef(entry.value) && !isNode(entry.value));
  }

  function add(
    value: Ref | string,
    slot: string,
    path: string,
    scope: string,
    parent: Item | null,
  ) {
    const object = isRef(value) ? snapshot.object(value) : null;
    const item: Item = {
      slot,
      scope,
      parent,
      value,
      object,
      path,
      names: [],
      ownNames: 1,
      links: [],
      tags: [],
    };
    items.set(object?.id ?? String(value), item);
    if (object) addContents(item, object);
    return item;
  }

  function addContents(item: Item, object: HeapObject): void {
    const isGrid = object.shape === 'array' && isRef(object.get(0));
    const entries = object.entries(0, isGrid ? ROWS_SEARCHED : MOST_LINKS);
    for (const [position, { key, value }] of entries.entries()) {
      const child = objectOf(value);
      if (!child) continue;
      const { id } = child;
      const isRow = object.shape === 'array' && child.shape === 'array';
      const isPlain = isFixed(child) && isSmall(moment, child);
      const isField =
        object.shape === 'record' && (object.typeName !== 'Object' || entries.length < 4);
      const holder = inside.get(id)?.item;
      // One of many pairs that never change, such as a point of a copied path, is only a value.
      const most = Math.max(object.size, holder?.object?.size ?? 0);
      const isCopied = holder && holder !== item && isRow && child.size === 2 && most > 3;
      if (isCopied && isSmall(moment, child) && setting.isConstant(id)) continue;
      if (!isPlain && (holder || unwrapped.has(id))) shared.add(id);
      const fits = () => isRow || isPlain || (!isField && isSmall(moment, child));
      if (!items.has(id) && !shared.has(id) && fits()) inside.set(id, { item, position });
      else if (position < MOST_LINKS && (items.has(id) || items.size < MOST_ITEMS)) {
        const path = nameEntry(moment, item.path, object, key);
        const slot = `${item.slot}/${object.shape === 'record' ? key : position}`;
        const to = items.get(id) ?? add({ ref: id }, slot, path, item.scope, item);
        item.links.push({ position, to });
      }
    }
  }

  function addVariable(
    scope: Scope,
    chips: Chip[],
    name: string,
    value: Value,
    place: Place,
  ): void {
    const { uses, strings } = setting.indexing;
    const object = objectOf(value);
    const isIndexed = uses.get(scope.name)?.has(name);
    const isText =
      typeof value === 'string' && (isIndexed || (value.length > 1 && strings.has(value)));
    const isPair =
      object && isFixed(object) && !isIndexed && object.size < 4 && isSmall(moment, object);
    const key = isText ? value : isPair ? undefined : object?.id;
    const holder = object && !isPair && inside.get(object.id);
    const chip = (text: string) => void chips.push({ name, place, text, isNull: value === null });

    if (holder) holder.item.tags.push({ name, position: holder.position });
    else if (key !== undefined && items.has(key)) {
      const item = items.get(key) as Item;
      if (!item.names.includes(name)) item.names.push(name);
      if (item.scope === scope.key) item.ownNames = item.names.length;
    } else if (
      object &&
      setting.wrappers.has(object.typeName) &&
      !shared.has(object.id) &&
      place.kind === 'variable'
    ) {
      const first = unwrapped.get(object.id);
      unwrapped.set(object.id, first ?? name);
      // In a scope with a `heap` of its own, `this=heap` would seem to mean that one.
      const isHidden = scope.variables.some(
        (other) => other.name === first && !isSame(other.value, value),
      );
      if (first !== name) chip(first && !isHidden ? first : object.typeName);
      addFields(scope, chips, name, object, !!first);
    } else if (key !== undefined && items.size < MOST_ITEMS) {
      const held = value as Ref | string;
      const item = add(held, `${scope.key}:${name}`, name, scope.key, null);
      item.names.push(name);
      item.place = place;
    } else if (!isCode(snapshot, value) && !setting.isTag(place, step) && !isPictured(value)) {
      chip(moment.show(value, CHIP_LENGTH));
    }
  }

  const isItem = (value: Value): boolean => isRef(value) && items.has(value.ref);

  /** An object that `isMet` already only gives further names to what is drawn. */
  function addFields(
    scope: Scope,
    chips: Chip[],
    name: string,
    object: HeapObject,
    isMet: boolean,
  ): void {
    for (const { key, value } of object.entries(0, MOST_LINKS)) {
      // As in `next = None`, a class may only be saying what fields its instances will have.
      const isBlank = object.shape === 'function' && value == null && setting.isConstant(object.id);
      if (isMet ? isItem(value) : !isBlank)
        addVariable(scope, chips, `${name}.${key}`, value, cellOf(object.id, key));
    }
  }

  /** A class's own variables, or a function's, and the names that Python's `self` has for them. */
  function addClassVariables(scope: Scope, chips: Chip[], name: string, object: HeapObject): void {
    if (object.shape === 'function') {
      addFields(scope, chips, name, object, classes.has(object.id));
      classes.set(object.id, object);
    } else if (name === 'self') {
      for (const each of classes.values()) {
        for (const { key, value } of each.entries(0, MOST_LINKS)) {
          if (isItem(value) && classWith(snapshot, object, key)?.id === each.id)
            addVariable(scope, chips, `${name}.${key}`, value, cellOf(each.id, key));
        }
      }
    }
  }

  const scopes = scopesOf(snapshot, setting.byLevel, setting.only).map((scope) => {
    const chips: Chip[] = [];
    for (const { name, value, place } of scope.variables) {
      addVariable(scope, chips, name, value, place);
      if (isRef(value)) addClassVariables(scope, chips, name, snapshot.object(value));
    }
    return { ...scope, chips };
  });
  return { scopes, items, inside };
}
