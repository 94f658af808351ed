// What there is to draw of C at one step. A variable is its array or struct, and a pointer is an arrow.
import {
  hasEntries,
  isBlock,
  isLiteral,
  isPart,
  isText,
  objectIn,
  outermostOf,
  outerOf,
  type Pointee,
  pointeeOf,
} from '../../../lib/pointers/pointee.ts';
import { codeOfEntry, type Route } from '../../../lib/pointers/routes.ts';
import type { Place } from '../../../lib/trace/timeline.ts';
import type { HeapObject, Value } from '../../../lib/trace/values.ts';
import { cellOf, type Moment, placeKey } from '../moment.ts';
import { noteOf } from './memory-note.ts';
import { messages } from './messages.ts';
import {
  addName,
  CHIP_LENGTH,
  type Chip,
  type End,
  type Item,
  MOST_ITEMS,
  MOST_LINKS,
  ROWS_SEARCHED,
  type Scene,
  type Setting,
} from './scene.ts';
import { type Scope, scopesOf } from './scopes.ts';
import { pointerKey } from './steady-pointers.ts';

/** A struct of at most this many plain fields is written in the field that holds it. */
const WRITTEN_FIELDS = 3;

/** Where an object is drawn, if it is first met here. */
interface Site {
  readonly slot: string;
  readonly scope: string;
  readonly parent: Item | null;
  readonly route: Route;
}

/** A variable, or a field of a struct that is drawn as variables. */
interface Held {
  readonly name: string;
  readonly value: Value;
  readonly place: Place;
  readonly isPointer: boolean;
}

type Filling = Scope & { readonly chips: Chip[] };

const rootSite = (scope: string, code: string, isPointer: boolean): Site => ({
  slot: `${scope}:${code}`,
  scope,
  parent: null,
  route: { code, isPointer },
});

export function memoryScene(moment: Moment, step: number, setting: Setting): Scene {
  const { snapshot, show } = moment;
  const { indexing, steady } = setting;
  const { axes } = indexing;
  const items = new Map<number | string, Item>();
  const inside = new Map<number, { item: Item; position: number }>();
  const chipsByPlace = new Map<number | string, Chip>();
  /** The first name of each struct whose fields are drawn as variables. */
  const unwrapped = new Map<number, string>();
  /** Pointers are followed once every variable has its place, since any may lead to any. */
  const pointers: (() => void)[] = [];

  const isNode = ({ id }: HeapObject): boolean => setting.isDrawn(id, step);
  const isReadByLetter = ({ id }: HeapObject): boolean =>
    axes.has(id) || !!setting.extents?.isPointedInto(id);

  const isOnlyText = (object: HeapObject): boolean => isLiteral(object) && !isReadByLetter(object);

  /** A row of a table has no place of its own to be named in. */
  const isNameable = (array: HeapObject): boolean =>
    array.shape === 'array' && !outerOf(snapshot, array) && !isOnlyText(array);

  function isWritten(part: HeapObject): boolean {
    if (part.shape === 'array') return isText(part) && !isReadByLetter(part);
    const isPlain = ({ value }: { value: Value }): boolean => !pointeeOf(snapshot, value);
    return part.size <= WRITTEN_FIELDS && part.entries().every(isPlain);
  }

  function isTable(object: HeapObject): boolean {
    if (object.shape !== 'array') return false;
    const first = objectIn(snapshot, object.get(0));
    if (first && isPart(object, 0, first)) return !isNode(first);
    // Rows that `malloc` gave one by one are a table too, once the code treats them as one.
    return axes.get(object.id) === 1;
  }

  function add(object: HeapObject, name: string, site: Site, isNamed = false): Item {
    const { slot, scope, parent, route } = site;
    const isDead = object.label === 'freed' || !!parent?.memory?.isDead;
    const hasRows = isTable(object);
    const row = hasRows ? objectIn(snapshot, object.get(0)) : undefined;
    const item: Item = {
      ...{ slot, scope, parent, object, value: { ref: object.id }, path: route.code },
      ...{ names: [name], ownNames: 1, links: [], tags: [] },
      memory: {
        isTable: hasRows,
        note: noteOf(object, row, isNamed),
        isDead,
        pointers: [],
      },
    };
    items.set(object.id, item);
    const entries = object.entries(0, item.memory?.isTable ? ROWS_SEARCHED : MOST_LINKS);
    for (const [position, { key, value }] of entries.entries()) {
      const held = objectIn(snapshot, value);
      if (!held || isNode(held)) continue;
      const isOwn = isPart(object, key, held);
      const code = codeOfEntry(route, key);
      const site = {
        slot: `${slot}/${key}`,
        scope,
        parent: item,
        route: { code, isPointer: !isOwn },
      };
      const hasRoom = items.size < MOST_ITEMS;
      if (item.memory?.isTable ? hasEntries(held) : isOwn && (isWritten(held) || !hasRoom)) {
        inside.set(held.id, { item, position });
      } else if (isOwn) {
        item.links.push({ position, to: add(held, code, site), isPart: true });
      } else if (!isDead) {
        pointers.push(() => {
          const end = follow(pointeeOf(snapshot, value), site);
          if (end) item.links.push({ ...end, position });
        });
      }
    }
    return item;
  }

  /** An object, or one entry of it, in whatever draws it. */
  function locate(object: HeapObject, key: Value): End | undefined {
    const at =
      key === undefined
        ? []
        : [
            typeof key === 'number'
              ? key
              : object.entries().findIndex((entry) => entry.key === key),
          ];
    const own = items.get(object.id);
    if (own) return { to: own, at };
    const holder = inside.get(object.id);
    if (holder)
      return { to: holder.item, at: [holder.position, ...(holder.item.memory?.isTable ? at : [])] };
    const outer = outerOf(snapshot, object);
    return outer && locate(outer, object.fact?.('key'));
  }

  /** Where a pointer's arrow ends. What it leads to is drawn at `site`, unless it has a place. */
  function follow(pointee: Pointee | null, site: Site): End | undefined {
    if (!pointee || pointee.ending === 'gone') return;
    const { object, key, variable = -1, ending } = pointee;
    const chip = chipsByPlace.get(object ? placeKey(cellOf(object.id, key)) : variable);
    if (chip) chip.look ??= 'target';
    if (chip || !object) return chip && { to: chip };
    const whole = outermostOf(snapshot, object);
    if (isNode(object) || isNode(whole) || isOnlyText(whole)) return;
    if (!locate(whole, undefined) && !unwrapped.has(whole.id) && items.size < MOST_ITEMS) {
      const name = whole.fact?.('name') ?? (isLiteral(whole) ? messages.literal : messages.heap);
      add(whole, String(name), site);
    }
    const end = locate(object, key);
    return end && { ...end, isDead: ending === 'freed' };
  }

  function aim(chip: Chip, value: Value, { key: scope, level }: Scope): void {
    const { name } = chip;
    const pointee = pointeeOf(snapshot, value);
    // Where arrows are many, `&count` says enough, and leaves its lane to the data.
    const isSaid = steady && !pointee?.object;
    chip.arrow = isSaid ? undefined : follow(pointee, rootSite(scope, name, true));
    if (pointee?.ending) chip.look = 'dead';
    const { to, at } = chip.arrow ?? {};
    if (!to || !('links' in to) || !pointee?.object) return;
    to.memory?.pointers.push({ name, level, at });
    // An arrow to a cell of a heap would have to cross its tree, so a marker shows the cell.
    if (at?.length && indexing.heaps.has(pointee.object.id)) chip.arrow = undefined;
    // The arrow shows what is there, so the chip need only say where that is.
    if (pointee.key !== undefined || pointee.ending) return;
    const own = pointee.object.fact?.('name');
    const isOnHeap = isBlock(outermostOf(snapshot, pointee.object));
    if (isOnHeap || !own) chip.text = isOnHeap ? messages.heap : messages.literal;
    else chip.text = pointee.object.shape === 'array' ? `&${own}[0]` : `&${own}`;
  }

  /** The array that a steady pointer stands for goes by that pointer's name. */
  function nameArray(array: HeapObject, { name, place }: Held, scope: string): void {
    const known = items.get(array.id);
    const item = known ?? add(array, name, rootSite(scope, name, true), true);
    if (!known) item.place = place;
    addName(items, item, name, scope, setting);
  }

  /** A struct's fields stand among the variables of the first scope that reaches it. */
  function unwrap(struct: HeapObject, held: Held, scope: Filling): void {
    const { name, place, isPointer } = held;
    const first = unwrapped.get(struct.id);
    unwrapped.set(struct.id, first ?? name);
    const isFreed = struct.label === 'freed';
    if (isPointer) {
      const own = struct.fact?.('name');
      // In a scope with a `b` of its own, `a=b` would seem to mean that one.
      const isFree = first && !scope.variables.some((other) => other.name === first);
      const where = own ? `&${own}` : isFree ? first : messages.heap;
      const [text, look] = isFreed
        ? [messages.freed, 'dead' as const]
        : [where, 'pointer' as const];
      scope.chips.push({ name, place, text, isNull: false, look });
    }
    for (const { key, value } of isFreed ? [] : struct.entries(0, MOST_LINKS)) {
      const object = objectIn(snapshot, value);
      const field = {
        name: codeOfEntry({ code: name, isPointer }, key),
        value,
        place: cellOf(struct.id, key),
        isPointer: !!object && !isPart(struct, key, object),
      };
      if (!first) addHeld(field, scope, true);
      else if (object?.shape === 'array')
        pointers.push(() => items.has(object.id) && nameArray(object, field, scope.key));
    }
  }

  function addHeld(held: Held, scope: Filling, isSteady: boolean): void {
    const { name, value, place, isPointer } = held;
    const object = objectIn(snapshot, value);
    if (object && setting.isInKey(object.id, step)) return;
    const isData = object && hasEntries(object) && !isNode(object) && items.size < MOST_ITEMS;
    const isWhole = isData && (!isPointer || (isSteady && object.label !== 'gone'));
    if (isWhole && steady?.wrappers.has(object.typeName)) unwrap(object, held, scope);
    else if (isWhole && !isPointer && (place.kind === 'variable' || !isWritten(object)))
      add(object, name, rootSite(scope.key, name, false)).place = place;
    else if (isWhole && isPointer && isNameable(object))
      pointers.push(() => nameArray(object, held, scope.key));
    else {
      const text = show(value, CHIP_LENGTH, isPointer);
      const chip: Chip = { name, place, text, isNull: value == null };
      scope.chips.push(chip);
      chipsByPlace.set(place.kind === 'variable' ? place.scope : placeKey(place), chip);
      if (!isPointer) return;
      chip.look = 'pointer';
      pointers.push(() => aim(chip, value, scope));
    }
  }

  const scopes = scopesOf(snapshot, setting).map((each) => {
    const scope: Filling = { ...each, chips: [] };
    for (const { name, value, place, storage } of scope.variables) {
      const isSteady = !!steady?.pointers.has(pointerKey(scope.name, name));
      addHeld({ name, value, place, isPointer: !!storage?.isPointer }, scope, isSteady);
    }
    return scope;
  });
  for (const followOne of pointers) followOne();

  // A tag in the picture of nodes needs no chip, unless an arrow ends at it.
  const ends = [
    ...scopes.flatMap(({ chips }) => chips.map(({ arrow }) => arrow)),
    ...[...items.values()].flatMap(({ links }) => links),
  ];
  const isShown = (chip: Chip): boolean =>
    !setting.isTag(chip.place, step) || ends.some((end) => end?.to === chip);
  return {
    scopes: scopes.map((scope) => ({ ...scope, chips: scope.chips.filter(isShown) })),
    items,
    inside,
  };
}
