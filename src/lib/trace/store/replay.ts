import { ABSENT, SHAPES } from '../chunk.ts';
import type { Shape, Value } from '../values.ts';
import { cellPosition, LABEL_KEY, PASSIVE, QUIET, SIZE_KEY } from './effect-log.ts';
import { SLOTS } from './recorded-snapshot.ts';
import type { Store } from './store.ts';

/** Told of all that a run did, first contents included. A `place` is a variable's `scope`. */
export interface Listener {
  /** An object is first met. */
  object(step: number, id: number, shape: Shape, typeName: string): void;
  /** `cell` tells an object's cells apart. An array's `key` ignores any move of its front. */
  write(step: number, id: number, cell: number, key: Value, value: Value, isGone: boolean): void;
  /** In C, an object is given a label when its memory is freed, or its frame goes. */
  label?(step: number, id: number): void;
  read(step: number, id: number, index: Value): void;
  variable(step: number, place: number, value: Value): void;
  result(step: number, value: Value): void;
  isFull(): boolean;
}

/** Tells a run from its start, with no snapshots. Gives the first step that it did not tell. */
export function replay(store: Store, mostEffects: number, listener: Listener): number {
  const { steps, effects, objects } = store;
  let met = 0;
  function meet(step: number, id: number): void {
    for (; met <= id; met++) {
      const typeName = store.decode(objects.typeName.get(met)) as string;
      listener.object(step, met, SHAPES[objects.shape.get(met)], typeName);
    }
  }
  function decode(step: number, word: number): Value {
    const value = store.decode(word);
    if (typeof value === 'object' && value) meet(step, value.ref);
    return value;
  }

  let step = 0;
  for (let time = 0; step < steps.time.length && !listener.isFull(); step++) {
    const end = steps.time.get(step);
    if (end > mostEffects) break;
    for (; time < end; time++) {
      const head = effects.heads.get(time);
      const id = head >> 4;
      const word = effects.values.get(time);
      if (head & PASSIVE) {
        if (head & QUIET) listener.result(step, decode(step, word));
        else listener.read(step, id, store.decode(word));
        continue;
      }
      const cell = effects.keys.get(time);
      if (head & 8) {
        listener.variable(step, id * SLOTS + cell, decode(step, word));
        continue;
      }
      meet(step, id);
      if (cell === LABEL_KEY && store.decode(word)) listener.label?.(step, id);
      // A size, a label or a fact is no entry.
      if ((cell & 3) === 3 && cell >= SIZE_KEY) continue;
      const key = objects.shape.get(id) === 0 ? cellPosition(cell) : decode(step, cell);
      listener.write(step, id, cell, key, decode(step, word), word === ABSENT);
    }
  }
  return step;
}

/** What a run's variables have in common from call to call. Each is named by its place's `scope`. */
export interface Variables {
  /** The same number for one variable of the source, in every call. */
  slotOf(place: number): number;
  scopeOf(place: number): number;
  isParameter(place: number): boolean;
  /** The last step at which it exists. One that a closure uses may last for ever. */
  lastStep(place: number): number;
}

export function variablesOf(store: Store, until: number): Variables {
  const { calls, scopes, routines } = store;
  const captured = new Set(
    routines.flatMap(({ captures = [] }) => captures.map(([at, slot]) => at * SLOTS + slot)),
  );
  const ends = new Int32Array(scopes.routine.length);
  for (let call = 0, count = calls.start.countUpTo(until); call < count; call++) {
    ends[calls.scope.get(call)] = store.callEnds[call];
  }
  const scopeOf = (place: number): number => Math.floor(place / SLOTS);
  const slotOf = (place: number): number =>
    scopes.routine.get(scopeOf(place)) * SLOTS + (place % SLOTS);
  return {
    slotOf,
    scopeOf,
    isParameter: (place) => place % SLOTS < store.routineOf(scopeOf(place)).parameters,
    lastStep: (place) => (!captured.has(slotOf(place)) && ends[scopeOf(place)]) || Infinity,
  };
}
