// What each place in the panel must hold, at its largest over the steps that were studied.
import { type EndUse, roleOf } from '../../../lib/arrays/end-use.ts';
import { type HeapObject, isRef, type Shape, type Value } from '../../../lib/trace/values.ts';
import type { Moment } from '../moment.ts';
import type { Aims } from './aim.ts';
import { cellText, columnsOf, isFixed, LONGEST_ENTRY, limitName, rowIn } from './kinds.ts';
import { messages } from './messages.ts';
import { type Item, MOST_LINKS, type Scene } from './scene.ts';

/** Lengths of text are in columns of the code font. */
export interface SlotSurvey {
  readonly key: string;
  readonly scope: string;
  readonly parent: string | null;
  /** The slot at the head of its tree of boxes. */
  readonly root: string;
  /** Where its variable comes among those of its scope. */
  rank: number;
  shape: Shape | 'string';
  typeName: string;
  count: number;
  nameLength: number;
  aliasLength: number;
  keyLength: number;
  valueLength: number;
  /** The same, if a boolean is written as a letter. */
  briefLength: number;
  /** Of a grid: its longest row, and its longest cell, where a boolean is always a letter. */
  columns: number;
  cellLength: number;
  /** How often its entries were rows, and how often anything else. */
  asGrid: number;
  asLine: number;
  hasLinks: boolean;
  isEverUnlinked: boolean;
  isTarget: boolean;
  isIndexed: boolean;
  isSwapped: boolean;
  /** An arrow ends at it, but need not come from the left. */
  isPointedAt?: boolean;
  /** Its rows or columns stand for the letters of a word. */
  hasAxes?: boolean;
  /** It ever holds a queue that an index moves along. */
  isQueue?: boolean;
  /** Where it ever holds a heap, the index of its root. */
  heapRoot?: 0 | 1;
  readonly endUses: Set<EndUse>;
  /** The scopes that were on the stack while it held something. */
  readonly seenWith: Set<string>;
  /** Some of the ways in which its pointers stood. */
  readonly aims: Map<
    string,
    readonly { name: string; index: number; axis: 0 | 1; hasArrow?: boolean }[]
  >;
  /** The object last measured, and its size. */
  measured: string;
}

export interface ScopeSurvey {
  readonly key: string;
  readonly name: string;
  /** The furthest down the panel that it came. */
  rank: number;
  readonly seenWith: Set<string>;
  /** The longest value of each variable. */
  readonly chips: Map<string, number>;
  /** At how many steps it was seen, and at how many each chip held anything. At others a chip may be a tag on a node. */
  steps: number;
  readonly valued: Map<string, number>;
  /** The chips at which arrows start or end. */
  readonly arrowed: Set<string>;
  /** One of its chips is pointed at, so it must stay in view while it waits. */
  isPointedAt?: boolean;
}

export interface Survey {
  readonly scopes: Map<string, ScopeSurvey>;
  readonly slots: Map<string, SlotSurvey>;
}

/** A table that the code works in by its indices, and not only a list of results. */
export const isWorkedTable = (slot?: SlotSurvey): boolean => !!slot?.asGrid && slot.isIndexed;

export const isQueue = (slot?: SlotSurvey): boolean =>
  !!slot && (!!slot.isQueue || roleOf(slot.endUses) === 'queue');

const MOST_AIMS = 80;
const CELLS_MEASURED = 20;

/** Whether a survey has a place for everything in a scene. A long run is only sampled. */
export function covers({ scopes, slots }: Survey, scene: Scene): boolean {
  const hasScopes = scene.scopes.every(({ key, chips }) => {
    const known = scopes.get(key);
    return (
      known &&
      chips.every(({ name }) => known.chips.has(name)) &&
      scene.scopes.every((other) => known.seenWith.has(other.key))
    );
  });
  return (
    hasScopes &&
    [...scene.items.values()].every(({ slot, links }) => {
      const known = slots.get(slot);
      return (
        known &&
        (links.length > 0 ? known.hasLinks : known.isEverUnlinked) &&
        scene.scopes.every(({ key }) => known.seenWith.has(key))
      );
    })
  );
}

export function addScene(
  survey: Survey,
  moment: Moment,
  scene: Scene,
  aims: Map<Item, Aims>,
): void {
  const ends = [
    ...scene.scopes.flatMap(({ chips }) => chips.flatMap(({ arrow }) => arrow ?? [])),
    ...[...scene.items.values()].flatMap(({ links }) => links),
  ];
  for (const [rank, { key, name, chips }] of scene.scopes.entries()) {
    const scope: ScopeSurvey = survey.scopes.get(key) ?? {
      key,
      name,
      rank,
      seenWith: new Set(),
      chips: new Map(),
      steps: 0,
      valued: new Map(),
      arrowed: new Set(),
    };
    survey.scopes.set(key, scope);
    scope.rank = Math.max(scope.rank, rank);
    scope.steps++;
    for (const other of scene.scopes) scope.seenWith.add(other.key);
    for (const { name, text, isNull, look, arrow } of chips) {
      // A chip with a border needs a column more.
      const length = columnsOf(text) + (look ? 1 : 0);
      scope.chips.set(name, Math.max(scope.chips.get(name) ?? 1, length));
      if (!isNull) scope.valued.set(name, (scope.valued.get(name) ?? 0) + 1);
      if (arrow) scope.arrowed.add(name);
    }
    for (const { to } of ends) {
      if (!('text' in to && chips.includes(to))) continue;
      scope.arrowed.add(to.name);
      scope.isPointedAt = true;
    }
  }
  for (const item of scene.items.values()) {
    const slot = slotOf(survey, item);
    addItem(slot, moment, item, aims.get(item));
    for (const { key } of scene.scopes) slot.seenWith.add(key);
    const { variables = [] } = scene.scopes.find(({ key }) => key === item.scope) ?? {};
    const [name] = item.path.split(/\.|->/);
    slot.rank = Math.max(
      slot.rank,
      variables.findIndex((variable) => variable.name === name),
    );
  }
  for (const { to } of ends) {
    if (!('links' in to)) continue;
    // What hangs from a box is reached from the left, where its name must not be.
    slotOf(survey, to)[to.memory && !to.parent ? 'isPointedAt' : 'isTarget'] = true;
  }
}

function slotOf({ slots }: Survey, { slot: key, scope, parent }: Item): SlotSurvey {
  const slot = slots.get(key) ?? {
    ...{
      key,
      scope,
      parent: parent?.slot ?? null,
      root: slots.get(parent?.slot ?? '')?.root ?? key,
    },
    ...{ shape: 'array' as const, typeName: '', measured: '', endUses: new Set(), aims: new Map() },
    ...{ count: 0, nameLength: 0, aliasLength: 0, keyLength: 1, valueLength: 1 },
    ...{ rank: 0, briefLength: 1, columns: 0, cellLength: 1, asGrid: 0, asLine: 0 },
    ...{
      hasLinks: false,
      isEverUnlinked: false,
      isTarget: false,
      isIndexed: false,
      isSwapped: false,
      seenWith: new Set<string>(),
    },
  };
  slots.set(key, slot);
  return slot;
}

function addItem(slot: SlotSurvey, moment: Moment, item: Item, aims: Aims | undefined): void {
  const { object, value, names, links } = item;
  const size = object?.size ?? String(value).length;
  slot.shape = object?.shape ?? 'string';
  slot.typeName = object?.typeName ?? '';
  slot.count = Math.max(slot.count, Math.ceil(size / (item.width ?? 1)));
  slot.nameLength = Math.max(slot.nameLength, columnsOf(names[0] ?? ''));
  slot.aliasLength = Math.max(slot.aliasLength, columnsOf(aliasesOf(item)));
  slot.hasLinks ||= links.length > 0;
  slot.isEverUnlinked ||= links.length === 0;
  // A pointer needs a C array's indices, and the place past its end, as much as an index does.
  slot.isIndexed ||= aims !== undefined || (!!item.memory && slot.shape === 'array');
  slot.heapRoot ??= aims?.heapRoot;
  slot.isQueue ||= aims?.isQueue;
  if (aims?.pointers.length && slot.aims.size < MOST_AIMS) {
    const stood = aims.pointers.map(({ name, key, axis, hasArrow }, _, all) => {
      const index = typeof key === 'number' ? key : all.findIndex((other) => other.key === key);
      return { name, axis, index, hasArrow };
    });
    const [{ index: first }] = stood;
    slot.aims.set(
      stood.map(({ name, index }) => `${name} ${Math.max(-5, Math.min(5, index - first))}`).join(),
      stood,
    );
  }
  if (!object) return;

  const measured = `${object.id} ${size}`;
  const isChanged = moment.changes.some(({ place }) => place.kind === 'cell');
  if (measured === slot.measured && !isChanged && moment.snapshot.kind === 'statement') return;
  slot.measured = measured;
  measure(slot, moment, item, object);
}

export function aliasesOf({ names, ownNames, memory, width }: Item): string {
  const own = names.slice(1, ownNames).map((name) => `= ${name}`);
  const lent = names.slice(ownNames);
  const aliases = [...own, ...(lent.length > 0 ? [messages.knownAs(lent)] : [])].join(' ');
  return [aliases, memory?.note, width && messages.inRowsOf(width)].filter(Boolean).join(', ');
}

function lengthOf(moment: Moment, value: Value): number {
  const isLetter = typeof value === 'string' && value.length === 1;
  return columnsOf(cellText(moment, value, isLetter ? 1 : LONGEST_ENTRY));
}

const briefLengthOf = (moment: Moment, value: Value): number =>
  typeof value === 'boolean' || value === null
    ? 1
    : (limitName(moment, value)?.length ?? lengthOf(moment, value));

function addValue(slot: SlotSurvey, moment: Moment, value: Value): void {
  const length = lengthOf(moment, value);
  slot.valueLength = Math.max(slot.valueLength, length);
  const brief = typeof value === 'boolean' ? 1 : (limitName(moment, value)?.length ?? length);
  slot.briefLength = Math.max(slot.briefLength, brief);
}

/** Some indices from end to end, or all if they are few. */
function spread(size: number, most: number): number[] {
  const count = Math.min(size, most);
  return Array.from({ length: count }, (_, at) =>
    Math.round((at * (size - 1)) / Math.max(1, count - 1)),
  );
}

function measure(slot: SlotSurvey, moment: Moment, item: Item, object: HeapObject): void {
  const { links, width } = item;
  if (width) {
    slot.asGrid++;
    slot.columns = Math.max(slot.columns, width);
    for (const index of spread(object.size, CELLS_MEASURED * 5))
      slot.cellLength = Math.max(slot.cellLength, briefLengthOf(moment, object.get(index)));
    return;
  }
  const isArray = object.shape === 'array';
  const first = isArray ? rowIn(moment.snapshot, item, 0) : null;
  const entries = isArray
    ? spread(object.size, first && first.size > CELLS_MEASURED ? 4 : CELLS_MEASURED).map((key) => ({
        key,
        value: object.get(key),
      }))
    : object.entries(0, MOST_LINKS * 4);
  for (const [at, { key, value }] of entries.entries()) {
    const isLinked = item.memory
      ? links.some(({ position }) => position === (isArray ? key : at))
      : isRef(value) && links.some(({ to }) => 'links' in to && to.object?.id === value.ref);
    const keyLength = object.shape === 'record' ? columnsOf(String(key)) : lengthOf(moment, key);
    slot.keyLength = Math.max(slot.keyLength, Math.min(18, keyLength));
    if (isLinked) continue;
    addValue(slot, moment, value);
    const row = isArray ? rowIn(moment.snapshot, item, key as number) : null;
    const isRow = row && (!isFixed(row) || row.size > 3);
    if (isRow) slot.asGrid++;
    else if (value !== undefined && value !== null) slot.asLine++;
    slot.columns = Math.max(slot.columns, row?.size ?? 0);
    for (const field of row?.shape === 'record' ? row.entries() : []) {
      // A field's name is in smaller type than its value.
      const name = Math.ceil(String(field.key).length * 0.8);
      slot.cellLength = Math.max(slot.cellLength, name, lengthOf(moment, field.value));
    }
    for (const index of spread(row?.shape === 'array' ? row.size : 0, CELLS_MEASURED / 2)) {
      slot.cellLength = Math.max(slot.cellLength, briefLengthOf(moment, row?.get(index)));
    }
  }
}

/** Takes in a value that was just written, which `measure` may have passed over. */
export function addWritten(slot: SlotSurvey, moment: Moment, value: Value, isInRow: boolean): void {
  if (isRef(value)) return;
  if (isInRow) slot.cellLength = Math.max(slot.cellLength, briefLengthOf(moment, value));
  else addValue(slot, moment, value);
}
