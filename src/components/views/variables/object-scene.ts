// What there is to draw of JavaScript or Python at one step.

import { classWith, LINEAGE } from '../../../lib/arrays/paths.ts';
import { sameValue } from '../../../lib/puzzles/story/values.ts';
import type { Place } from '../../../lib/trace/timeline.ts';
import { type HeapObject, isRef, type Ref, type Value } from '../../../lib/trace/values.ts';
import { cellOf, type Moment } from '../moment.ts';
import { nameEntry } from '../name-object.ts';
import { instanceText, isCode, isFixed, isSmall } from './kinds.ts';
import {
  addName,
  CHIP_LENGTH,
  type Chip,
  type Item,
  MOST_ITEMS,
  MOST_LINKS,
  ROWS_SEARCHED,
  type Scene,
  type Setting,
} from './scene.ts';
import { type Scope, scopesOf } from './scopes.ts';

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
    else if (key !== undefined && items.has(key))
      addName(items, items.get(key) as Item, name, scope.key, setting);
    else if (
      object &&
      setting.wrappers.has(object.typeName) &&
      !shared.has(object.id) &&
      place.kind === 'variable'
    ) {
      const first = unwrapped.get(object.id);
      unwrapped.set(object.id, first ?? name);
      // In a scope with a `heap` of its own, `this=heap` would seem to mean that one.
      const isHidden = scope.variables.some(
        (other) => other.name === first && !sameValue(other.value, value),
      );
      if (first !== name) chip(first && !isHidden ? first : instanceText(moment, object));
      addFields(scope, chips, name, object, !!first);
    } else if (key !== undefined && items.size < MOST_ITEMS) {
      const held = value as Ref | string;
      const item = add(held, `${scope.key}:${name}`, name, scope.key, null);
      item.names.push(name);
      item.place = place;
    } else if (isCode(snapshot, value)) {
      // Which class a method was called on decides whose variables it changes.
      if (/^(cls|this)$/.test(name)) chip(moment.show(value, CHIP_LENGTH));
    } else if (!setting.isTag(place, step) && !(isRef(value) && setting.isInKey(value.ref, step))) {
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
      if (key !== LINEAGE && (isMet ? isItem(value) : !isBlank))
        addVariable(scope, chips, `${name}.${key}`, value, cellOf(object.id, key));
    }
  }

  /** A class's own variables, or a function's, and the names that Python's `self` and `cls` have for them. */
  function addClassVariables(scope: Scope, chips: Chip[], name: string, object: HeapObject): void {
    if (object.shape === 'function') {
      const isMet = classes.has(object.id);
      classes.set(object.id, object);
      addFields(scope, chips, name, object, isMet);
      for (const { key, value } of isMet ? [] : object.entries(0, MOST_LINKS)) {
        const inner = isRef(value) && snapshot.object(value);
        if (inner && inner.shape === 'function')
          addClassVariables(scope, chips, `${name}.${key}`, inner);
      }
    }
    for (const each of /^(self|cls)$/.test(name) ? classes.values() : []) {
      for (const { key, value } of each.entries(0, MOST_LINKS)) {
        const isOther = isItem(value) && !sameValue(value, { ref: object.id });
        if (isOther && classWith(snapshot, object, key)?.id === each.id)
          addVariable(scope, chips, `${name}.${key}`, value, cellOf(each.id, key));
      }
    }
  }

  const scopes = scopesOf(snapshot, setting).map((scope) => {
    const chips: Chip[] = [];
    for (const { name, value, place } of scope.variables) {
      addVariable(scope, chips, name, value, place);
      if (isRef(value)) addClassVariables(scope, chips, name, snapshot.object(value));
    }
    return { ...scope, chips };
  });
  return { scopes, items, inside };
}
