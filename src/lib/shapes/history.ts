// All that each object ever held, and for how long anything could reach it.

import { addTo } from '../common/collections.ts';
import { replay, type Variables, variablesOf } from '../trace/store/replay.ts';
import type { Store } from '../trace/store/store.ts';
import { isRef, type Ref, type Shape, type Value } from '../trace/values.ts';
import { endsWithHelpers } from './closures.ts';
import type { Period } from './structure.ts';

export interface Write {
  readonly step: number;
  readonly key: Value;
  readonly value: Value;
  readonly isGone: boolean;
}

/** An object over the whole run. From `end` on, nothing reaches it. */
export interface Life extends Period {
  readonly id: number;
  readonly shape: Shape;
  readonly typeName: string;
  readonly writes: Write[];
  /** It is a large collection of plain values, and only its first writes are kept. */
  isCut: boolean;
  /** By cell, the objects that it holds in the end. It is null if it never held one. */
  held: Map<number, number> | null;
  /** What `keysOf` and `heldBy` found, once asked. */
  keys: readonly Value[] | null;
  contents: readonly Life[] | null;
}

/** A variable is given a value, or with `object`, an array is read at that index. */
export interface Use {
  readonly step: number;
  readonly value: Value;
  readonly place?: number;
  readonly object?: number;
}

/** At the step `start`, the variable at a `place` is given the object `ref`. */
interface Assignment extends Ref {
  readonly start: number;
  readonly place: number;
}

export interface History {
  /** The first step that was not read. */
  readonly until: number;
  /** By id. */
  readonly lives: readonly Life[];
  /** The run's first uses, which are enough to tell what its variables are for. */
  readonly uses: readonly Use[];
  /** By slot, each object that a variable is given. */
  readonly given: ReadonlyMap<number, readonly Assignment[]>;
  readonly variables: Variables;
}

/** Together these keep the reading of any run to a fraction of a second. */
const MOST = { effects: 1_000_000, objects: 16_000, kept: 150_000, uses: 20_000, cells: 400 };

export function readHistory(store: Store, canFree: boolean): History {
  const lives: Life[] = [];
  const uses: Use[] = [];
  const assignments: Assignment[] = [];
  const inVariables = new Map<number, number>();
  let kept = 0;

  function keepUntil(id: number | undefined, end: number): void {
    if (id !== undefined && lives[id].end < end) lives[id].end = end;
  }
  function hold(holder: Map<number, number>, at: number, value: Value, step: number): void {
    keepUntil(holder.get(at), step);
    if (isRef(value)) holder.set(at, value.ref);
    else holder.delete(at);
  }

  const until = replay(store, MOST.effects, {
    object(start, id, shape, typeName) {
      const end = start + 1;
      lives.push({
        id,
        shape,
        typeName,
        start,
        end,
        writes: [],
        isCut: false,
        held: null,
        keys: null,
        contents: null,
      });
    },
    write(step, id, cell, key, value, isGone) {
      const life = lives[id];
      keepUntil(id, step);
      if (isRef(value) || isRef(key)) life.held ??= new Map();
      if (life.held) {
        hold(life.held, cell, value, step);
        if (isRef(key)) hold(life.held, cell + 0.5, isGone ? null : key, step);
      } else if (life.shape !== 'record' && life.writes.length >= MOST.cells) {
        life.isCut = true;
        return;
      }
      life.writes.push({ step, key, value, isGone });
      kept++;
    },
    // What was freed holds nothing, though a dangling pointer may still lead to it.
    label(step, id) {
      const { held } = lives[id];
      if (!canFree || !held) return;
      for (const each of held.values()) keepUntil(each, step);
      held.clear();
    },
    read(step, object, value) {
      if (uses.length < MOST.uses) uses.push({ step, object, value });
    },
    variable(step, place, value) {
      if (uses.length < MOST.uses) uses.push({ step, place, value });
      hold(inVariables, place, value, step);
      if (isRef(value)) assignments.push({ start: step, ref: value.ref, place });
    },
    result(step, value) {
      if (isRef(value)) keepUntil(value.ref, step + 1);
    },
    isFull: () => lives.length > MOST.objects || kept + assignments.length > MOST.kept,
  });

  const variables = variablesOf(store, until);
  const ends = endsWithHelpers(store, until);
  for (const [place, id] of inVariables)
    keepUntil(id, (ends.get(variables.scopeOf(place)) ?? variables.lastStep(place)) + 1);
  passOnEnds(lives);
  // Of a run that was read only in part, an object may yet be seen again.
  if (until < store.steps.time.length)
    for (const life of lives) if (life.end >= until) life.end = Infinity;
  const given = new Map<number, Assignment[]>();
  for (const each of assignments) addTo(given, variables.slotOf(each.place), each);
  return { until, lives, uses, given, variables };
}

/**
 * An object lasts until it is last let go of, or as long as what holds it in the end (Merlin's
 * algorithm). So one that is returned, or held by a waiting line, lasts until it is next stored.
 */
function passOnEnds(lives: readonly Life[]): void {
  const holders = lives.filter(({ held }) => held).sort((a, b) => b.end - a.end || 0);
  for (const holder of holders) {
    for (const todo = [holder]; todo.length > 0; ) {
      const { held, end } = todo.pop() as Life;
      for (const id of held?.values() ?? []) {
        if (lives[id].end >= end) continue;
        lives[id].end = end;
        todo.push(lives[id]);
      }
    }
  }
}

export const lifeOf = ({ lives }: History, value: Value): Life | undefined =>
  isRef(value) ? lives[value.ref] : undefined;

/** An object of one of the program's own classes. */
export const isInstance = ({ shape, typeName }: Life): boolean =>
  shape === 'record' && typeName !== 'Object';

/** A dict or a plain object, which may be used for its fields or as a collection. */
export const isPlain = (life: Life): boolean =>
  life.shape === 'map' || (life.shape === 'record' && !isInstance(life));

export const isCollection = (life: Life): boolean =>
  life.shape === 'array' || life.shape === 'set' || isPlain(life);

export function keysOf(life: Life): readonly Value[] {
  life.keys ??= [...new Set(life.writes.map(({ key }) => key))];
  return life.keys;
}

/** The objects that another ever holds, as values or as keys. */
export function heldBy({ lives }: History, life: Life): readonly Life[] {
  if (!life.held) return [];
  if (!life.contents) {
    const held = new Set<Life>();
    for (const { key, value } of life.writes) {
      if (isRef(key)) held.add(lives[key.ref]);
      if (isRef(value)) held.add(lives[value.ref]);
    }
    life.contents = [...held];
  }
  return life.contents;
}

export const puts = ({ writes }: Life): Write[] => writes.filter(({ isGone }) => !isGone);

/** The steps at which some objects appear or change. */
export const stepsOf = (lives: readonly Life[]): number[] =>
  lives.flatMap(({ start, writes }) => [start, ...writes.map(({ step }) => step)]);
