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
import type { Variable } from '../../../lib/trace/timeline.ts';
import type { HeapObject, Value } from '../../../lib/trace/values.ts';
import type { Moment } from '../moment.ts';
import { wholeSizeOf } from './kinds.ts';
import { messages } from './messages.ts';
import {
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
import { scopesOf } from './scopes.ts';

/** A struct of at most this many plain fields is written in the field that holds it. */
const WRITTEN_FIELDS = 3;
/** Arrows to the starts of more arrays than this are a tangle, and say no more than `&cells[0]` does. */
const MOST_HANDED = 2;

/** Where an object is drawn, if it is first met here. */
interface Site {
  readonly slot: string;
  readonly scope: string;
  readonly parent: Item | null;
  readonly route: Route;
}

export function memoryScene(moment: Moment, step: number, setting: Setting): Scene {
  const { snapshot, show } = moment;
  const { axes } = setting.indexing;
  const items = new Map<number | string, Item>();
  const inside = new Map<number, { item: Item; position: number }>();
  const chipsByPlace = new Map<number, Chip>();
  /** Pointers are followed once every variable has its place, since any may lead to any. */
  const pointers: (() => void)[] = [];

  const isNode = ({ id }: HeapObject): boolean => setting.isDrawn(id, step);
  const isReadByLetter = ({ id }: HeapObject): boolean =>
    axes.has(id) || !!setting.extents?.isPointedInto(id);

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

  function noteOf(object: HeapObject): string {
    if (object.label === 'freed') return messages.freed;
    const size = wholeSizeOf(object);
    const row = isTable(object) ? objectIn(snapshot, object.get(0)) : undefined;
    const columns = row?.shape === 'array' ? wholeSizeOf(row) : 0;
    if (columns && (size > object.size || columns > (row?.size ?? 0)))
      return messages.table(size, columns);
    if (size > object.size) return messages.cells(size);
    return isBlock(object) ? messages.bytes(Number(object.fact?.('bytes'))) : '';
  }

  function add(object: HeapObject, name: string, { slot, scope, parent, route }: Site): Item {
    const isDead = object.label === 'freed' || !!parent?.memory?.isDead;
    const item: Item = {
      ...{ slot, scope, parent, object, value: { ref: object.id }, path: route.code },
      ...{ names: [name], ownNames: 1, links: [], tags: [] },
      memory: { isTable: isTable(object), note: noteOf(object), isDead, pointers: [] },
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
    const chip = chipsByPlace.get(variable);
    if (chip) chip.look ??= 'target';
    if (!object) return chip && { to: chip };
    const whole = outermostOf(snapshot, object);
    if (isNode(object) || isNode(whole) || (isLiteral(whole) && !isReadByLetter(whole))) return;
    if (!locate(whole, undefined) && items.size < MOST_ITEMS) {
      const name = whole.fact?.('name') ?? (isLiteral(whole) ? messages.literal : messages.heap);
      add(whole, String(name), site);
    }
    const end = locate(object, key);
    return end && { ...end, isDead: ending === 'freed' };
  }

  function aim(chip: Chip, { name, value }: Variable, scope: string, level: number): void {
    const pointee = pointeeOf(snapshot, value);
    const route = { code: name, isPointer: true };
    chip.arrow = follow(pointee, { slot: `${scope}:${name}`, scope, parent: null, route });
    if (pointee?.ending) chip.look = 'dead';
    const { to, at } = chip.arrow ?? {};
    if (!to || !('links' in to) || !pointee?.object) return;
    to.memory?.pointers.push({ name, level, at });
    // The arrow shows what is there, so the chip need only say where that is.
    if (pointee.key !== undefined || pointee.ending) return;
    const own = pointee.object.fact?.('name');
    const isOnHeap = isBlock(outermostOf(snapshot, pointee.object));
    if (isOnHeap || !own) chip.text = isOnHeap ? messages.heap : messages.literal;
    else chip.text = pointee.object.shape === 'array' ? `&${own}[0]` : `&${own}`;
  }

  const scopes = scopesOf(snapshot, setting.byLevel, setting.only).map((scope) => {
    const chips = scope.variables.flatMap((variable): Chip | [] => {
      const { name, value, place, storage } = variable;
      const isPointer = !!storage?.isPointer;
      const object = objectIn(snapshot, value);
      if (object && setting.isHeads(object.id, step)) return [];
      if (
        !isPointer &&
        object &&
        hasEntries(object) &&
        !isNode(object) &&
        items.size < MOST_ITEMS
      ) {
        const route = { code: name, isPointer };
        add(object, name, {
          slot: `${scope.key}:${name}`,
          scope: scope.key,
          parent: null,
          route,
        }).place = place;
        return [];
      }
      const text = show(value, CHIP_LENGTH, isPointer);
      const chip: Chip = { name, place, text, isNull: value === null };
      if (place.kind === 'variable') chipsByPlace.set(place.scope, chip);
      if (isPointer) {
        chip.look = 'pointer';
        pointers.push(() => aim(chip, variable, scope.key, scope.level));
      }
      return chip;
    });
    return { ...scope, chips };
  });
  for (const followOne of pointers) followOne();
  for (const { chips, variables } of scopes) {
    const given = new Set(variables.flatMap(({ name, isParameter }) => (isParameter ? name : [])));
    const handed = chips.filter(({ name, text }) => given.has(name) && /^&\w+\[0\]$/.test(text));
    if (handed.length > MOST_HANDED) for (const chip of handed) chip.arrow = undefined;
  }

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
