// Finds the arrays that serve as queues though nothing is ever taken out: an index moves along instead.
import { countUpTo } from '../puzzles/story/count-up-to.ts';
import type { GrowingRecording } from '../trace/growing-recording.ts';
import { replay } from '../trace/store/replay.ts';
import type { Recording } from '../trace/timeline.ts';

export interface Queues {
  has(id: number): boolean;
  /** The first and the last cell that have joined and are still to be read. */
  waitingAt(id: number, step: number): readonly [number, number] | undefined;
}

/** An array whose cells have so far been written in order, and read in order. */
interface Watched {
  joined: number;
  taken: number;
  /** A cell joined behind others that were waiting, after the first had been read. */
  hasQueued: boolean;
  steps: number[];
  ranges: [number, number][];
}

const MOST = { effects: 200_000, objects: 20_000 };

export function findQueues(part: Recording): Queues {
  const { whole, first } = part.partOf ?? { whole: part, first: 0 };
  const arrays = new Map<number, Watched>();
  let count = 0;
  function note(array: Watched, step: number): void {
    array.steps.push(step);
    array.ranges.push([array.taken, array.joined - 1]);
  }

  const until = replay((whole as GrowingRecording).store, MOST.effects, {
    object(_step, id, shape) {
      count++;
      if (shape === 'array')
        arrays.set(id, { joined: 0, taken: 0, hasQueued: false, steps: [], ranges: [] });
    },
    write(step, id, _cell, key, _value, isGone) {
      const array = arrays.get(id);
      if (!array) return;
      // An array of a fixed size was full of zeros at first, and may serve a second search later.
      if (key === 0 && array.taken === 0) [array.joined, array.steps, array.ranges] = [0, [], []];
      else if (key === 0 && array.taken === array.joined) [array.joined, array.taken] = [0, 0];
      if (isGone || key !== array.joined) return void arrays.delete(id);
      array.hasQueued ||= array.taken > 0 && array.taken < array.joined;
      array.joined++;
      note(array, step);
    },
    read(step, id, index) {
      const array = arrays.get(id);
      // Once nothing waits, the cells may be read in any order, as when they are printed.
      if (!array || array.taken === array.joined || index === array.taken - 1) return;
      if (index !== array.taken) return void arrays.delete(id);
      array.taken++;
      note(array, step);
    },
    variable() {},
    result() {},
    isFull: () => count > MOST.objects,
  });

  const queues = new Map([...arrays].filter(([, { hasQueued }]) => hasQueued));
  return {
    has: (id) => queues.has(id),
    waitingAt(id, step) {
      const queue = first + step < until ? queues.get(id) : undefined;
      return queue?.ranges[countUpTo(queue.steps, first + step) - 1];
    },
  };
}
