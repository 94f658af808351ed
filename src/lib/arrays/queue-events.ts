// Reads a run for what a queue in an array is made of: cells that are written in order, and indices that count up.
import { addTo } from '../common/collections.ts';
import { replay } from '../trace/store/replay.ts';
import type { Store } from '../trace/store/store.ts';

/** A cell is written, or an index is set. `time` orders what happens within one step. */
export interface QueueEvent {
  readonly time: number;
  readonly step: number;
  /** The cell, or the index's value. */
  readonly at: number;
}

/** An array in which each cell that is written is the next one, or the first again. */
export interface Filled {
  joins: QueueEvent[];
  /** By cell, the steps at which it was read. */
  readonly reads: Map<unknown, number[]>;
}

export interface QueueEvents {
  readonly arrays: ReadonlyMap<number, Filled>;
  /** The values of each variable or field that only counts up by one, or starts again. */
  readonly indices: readonly (readonly QueueEvent[])[];
  /** The first step that was not read. */
  readonly until: number;
}

const MOST = { effects: 200_000, objects: 20_000 };

export function readQueueEvents(store: Store): QueueEvents {
  const arrays = new Map<number, Filled>();
  const records = new Set<number>();
  const indices = new Map<number | string, QueueEvent[] | null>();
  let [time, objects] = [0, 0];

  function set(place: number | string, step: number, at: unknown): void {
    const values = indices.get(place);
    const last = values?.at(-1)?.at;
    if (values === null || at === undefined || at === last) return;
    if (at !== -1 && at !== 0 && at !== (last ?? -1) + 1) indices.set(place, null);
    else if (values) values.push({ time: time++, step, at });
    else indices.set(place, [{ time: time++, step, at }]);
  }

  const until = replay(store, MOST.effects, {
    object(_step, id, shape) {
      objects++;
      if (shape === 'array') arrays.set(id, { joins: [], reads: new Map() });
      if (shape === 'record') records.add(id);
    },
    write(step, id, cell, key, value, isGone) {
      if (records.has(id)) set(`${id} ${cell}`, step, value);
      const array = arrays.get(id);
      // A cell may be cleared as its item leaves.
      if (!array || (value == null && !isGone)) return;
      // An array of a fixed size was full of zeros at first.
      if (key === 0 && array.reads.size === 0) array.joins = [];
      if (isGone || (key !== 0 && key !== (array.joins.at(-1)?.at ?? -1) + 1)) arrays.delete(id);
      // A search's table of distances may fill in order too, but it is asked about a cell before that is set.
      else if (key === array.joins.length && array.reads.has(key)) arrays.delete(id);
      else array.joins.push({ time: time++, step, at: key });
    },
    read(step, id, index) {
      const reads = arrays.get(id)?.reads;
      if (reads) addTo(reads, index, step);
    },
    variable: (step, place, value) => set(place, step, value),
    result() {},
    isFull: () => objects > MOST.objects,
  });
  return {
    arrays,
    indices: [...indices.values()].flatMap((values) => (values ? [values] : [])),
    until,
  };
}
