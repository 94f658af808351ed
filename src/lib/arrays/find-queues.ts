// Finds the arrays that serve as queues though nothing is ever taken out: an index moves along instead.
import { countUpTo } from '../puzzles/story/count-up-to.ts';
import { sameValue } from '../puzzles/story/values.ts';
import type { GrowingRecording } from '../trace/growing-recording.ts';
import { replay } from '../trace/store/replay.ts';
import type { Recording } from '../trace/timeline.ts';
import type { Value } from '../trace/values.ts';

/** A first and a last cell. In a ring, the cells from 0 to `again` may follow. */
export type Range = readonly [from: number, to: number, again?: number];

export interface Queues {
  has(id: number): boolean;
  /** The cells that have joined and are still to be read. */
  waitingAt(id: number, step: number): Range | undefined;
}

/** One use of a queue from its first cell on: the steps at which each cell joined, and was last read. */
interface Round {
  readonly joins: number[];
  readonly takes: number[];
  /** The size of a ring, once its back has come round to its first cell. */
  size: number;
}

/** An array whose cells have so far been written in order, and read in order. */
interface Watched {
  readonly rounds: Round[];
  readonly cells: Value[];
  /** How many were waiting each time that a cell joined, after the first was read. */
  readonly lengths: Set<number>;
}

const newRound = (): Round => ({ joins: [], takes: [], size: Infinity });

const MOST = { effects: 200_000, objects: 20_000 };
const FEWEST_TAKEN = 3;

/** In `t[i] = t[i - 2] * i` the reads trail the writes too, but always by as much. */
const isQueue = ({ rounds, lengths }: Watched): boolean =>
  lengths.size > 1 && rounds.reduce((sum, { takes }) => sum + takes.length, 0) >= FEWEST_TAKEN;

export function findQueues(part: Recording): Queues {
  const { whole, first } = part.partOf ?? { whole: part, first: 0 };
  const arrays = new Map<number, Watched>();
  const roundOf = ({ rounds }: Watched): Round => rounds[rounds.length - 1];
  let count = 0;

  const until = replay((whole as GrowingRecording).store, MOST.effects, {
    object(_step, id, shape) {
      count++;
      if (shape === 'array')
        arrays.set(id, { rounds: [newRound()], cells: [], lengths: new Set() });
    },
    write(step, id, _cell, key, value, isGone) {
      const array = arrays.get(id);
      if (!array) return;
      const before = roundOf(array);
      // An array of a fixed size was full of zeros at first, and may serve a second search later.
      if (key === 0 && before.takes.length === 0) before.joins.length = 0;
      else if (key === 0 && before.takes.length === before.joins.length)
        array.rounds.push(newRound());
      else if (key === 0) before.size = Math.min(before.size, before.joins.length);
      const { joins, takes, size } = roundOf(array);
      const isFull = joins.length - takes.length === size;
      if (isGone || isFull || key !== joins.length % size) return void arrays.delete(id);
      // To copy what was just read towards the start is to close an array up, as a filter does,
      // unless it has served as a queue already.
      const isCopy =
        size < Infinity &&
        array.lengths.size === 0 &&
        sameValue(value, array.cells[(takes.length - 1) % size]);
      if (takes.length > 0 && !isCopy) array.lengths.add(joins.length - takes.length);
      array.cells[key] = value;
      joins.push(step);
    },
    read(step, id, index) {
      const array = arrays.get(id);
      if (!array) return;
      const { joins, takes, size } = roundOf(array);
      // Once nothing waits, the cells may be read in any order, as when they are printed.
      if (takes.length === joins.length) return;
      if (index === takes.length % size) takes.push(step);
      // A cell that is read again was only looked at before, and still waited.
      else if (takes.length > 0 && index === (takes.length - 1) % size)
        takes[takes.length - 1] = step;
      else arrays.delete(id);
    },
    variable() {},
    result() {},
    isFull: () => count > MOST.objects,
  });

  const queues = new Map([...arrays].filter(([, array]) => isQueue(array)));
  return {
    has: (id) => queues.has(id),
    waitingAt(id, own) {
      const step = first + own;
      const rounds = step < until ? queues.get(id)?.rounds : undefined;
      const round = rounds?.findLast(({ joins }) => joins[0] <= step);
      if (!round) return;
      const taken = countUpTo(round.takes, step);
      const from = taken % round.size;
      const to = from + countUpTo(round.joins, step) - taken - 1;
      return to < round.size ? [from, to] : [from, round.size - 1, to - round.size];
    },
  };
}
