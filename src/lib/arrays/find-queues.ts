// Finds the arrays that serve as queues though nothing is ever taken out: an index moves along instead.

import { largest } from '../common/collections.ts';
import { countUpTo } from '../puzzles/story/count-up-to.ts';
import type { GrowingRecording } from '../trace/growing-recording.ts';
import type { Recording } from '../trace/timeline.ts';
import { type Filled, type QueueEvent, readQueueEvents } from './queue-events.ts';

/** A first and a last cell. In a ring, the cells from 0 to `again` may follow. */
export type Range = readonly [from: number, to: number, again?: number];

export interface Queues {
  has(id: number): boolean;
  /** The cells that have joined, and that the front has not passed. */
  waitingAt(id: number, step: number): Range | undefined;
}

interface Queue {
  /** The array's length. */
  readonly size: number;
  /** The cell in which each item joined, and the steps at which each joined and left. */
  readonly cells: readonly number[];
  readonly joins: readonly number[];
  readonly takes: readonly number[];
  /** About how many steps there are between an item's leaving and the read of its cell. */
  readonly delay: number;
}

const MOST_TRIED = 20_000;

/**
 * The queue that an array is if an index is its front, or null if the two do not agree. With a `lead`
 * of 1, the index stands just before the front, as in `cells[++front]`.
 */
function queueWith(
  array: Filled,
  size: number,
  index: readonly QueueEvent[],
  lead: 0 | 1,
): Queue | null {
  const { joins, reads } = array;
  // It is the queue's own if it was there first. Otherwise it may be the counter of a loop that prints.
  const isOwn = index[0].time < joins[0].time;
  const takes: number[] = [];
  /** How many were waiting each time that an item joined, after the first had left. */
  const lengths = new Set<number>();
  let [joined, delay, spans, longest] = [0, 0, false, 0];

  function joinBy(time: number): boolean {
    for (; joins[joined]?.time < time; joined++) {
      const waiting = joined - takes.length;
      const comesRound = waiting > 0 && joins[joined].at === 0;
      if (comesRound && (!isOwn || waiting === size || joins[joined - 1].at < size - 1))
        return false;
      if (takes.length > 0) lengths.add(waiting);
    }
    return true;
  }

  for (let move = 1; move < index.length; move++) {
    const { time, step, at } = index[move];
    if (!joinBy(time)) return null;
    const passed = lead ? at : index[move - 1].at;
    if (joined === takes.length || passed < 0) continue;
    const front = joins[takes.length];
    const steps = reads.get(front.at) ?? [];
    const read = steps[lead ? countUpTo(steps, step - 1) : countUpTo(steps, step) - 1];
    if (passed % size !== front.at || !(read >= front.step)) return null;
    delay += Math.abs(read - step);
    spans ||= lengths.size > 0;
    longest = Math.max(longest, joined - takes.length);
    takes.push(step);
  }
  if (!joinBy(Infinity)) return null;
  // In `t[i + 1] = t[i] * i` the index trails the writes too, but always by as much.
  const isQueue = isOwn ? lengths.size > 1 || Math.max(...lengths) > 1 : spans && lengths.size > 1;
  if (!isQueue || longest < 2) return null;
  const [cells, steps] = [joins.map(({ at }) => at), joins.map(({ step }) => step)];
  return { size, cells, joins: steps, takes, delay: delay / takes.length };
}

/** Each item leaves the one before the next leaves the other. */
const keepsUp = (one: Queue, other: Queue): boolean =>
  other.takes.slice(1).every((step, at) => one.takes[at] <= step);

/** The queues of a whole run, by id, as far as the step `until`. */
interface Found {
  readonly queues: ReadonlyMap<number, Queue>;
  readonly until: number;
  /** The run's length when it was read. */
  readonly length: number;
}

/** The rows and the picture of nodes both ask, and so does each cell of a notebook. */
const known = new WeakMap<Recording, Found>();

function readQueues(whole: Recording): Found {
  const { arrays, indices, until } = readQueueEvents((whole as GrowingRecording).store);
  const moving = indices.filter((index) => index.length > 1);
  const queues = new Map<number, Queue>();
  let tried = 0;
  for (const [id, array] of arrays) {
    const [start, end] = [array.joins[0], array.joins.at(-1)];
    if (!end || start.step === end.step || array.reads.size === 0) continue;
    tried += moving.length / 100;
    const size = largest(array.joins, ({ at }) => at) + 1;
    const found = (tried < MOST_TRIED ? moving : [])
      .filter((index) => index[1].time < end.time && (index.at(-1) as QueueEvent).time > start.time)
      .flatMap((index) => {
        tried++;
        const ways = ([0, 1] as const).flatMap((lead) => queueWith(array, size, index, lead) ?? []);
        return ways.sort((a, b) => a.delay - b.delay).slice(0, 1);
      })
      .sort((a, b) => a.delay - b.delay);
    // Several indices that each go at their own pace are no front. A count of what has left keeps pace.
    const isAlone = found.every((other) => keepsUp(other, found[0]) && keepsUp(found[0], other));
    if (found.length > 0 && isAlone) queues.set(id, found[0]);
  }
  return { queues, until, length: whole.length };
}

export function findQueues(part: Recording): Queues {
  const { whole, first } = part.partOf ?? { whole: part, first: 0 };
  const last = known.get(whole);
  const found = last?.length === whole.length ? last : readQueues(whole);
  known.set(whole, found);
  const { queues, until } = found;
  return {
    has: (id) => queues.has(id),
    waitingAt(id, own) {
      const step = first + own;
      const queue = step < until ? queues.get(id) : undefined;
      const joined = queue ? countUpTo(queue.joins, step) : 0;
      if (!queue || joined === 0) return;
      const taken = countUpTo(queue.takes, step);
      const [from, to] = [queue.cells[taken], queue.cells[joined - 1]];
      if (taken === joined) return [to + 1, to];
      return from <= to ? [from, to] : [from, queue.size - 1, to];
    },
  };
}
