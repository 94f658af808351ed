import { countUpTo } from './count-up-to.ts';
import { Log } from './log.ts';
import type { Fate, SearchTree } from './story.ts';

interface Meaning {
  label(startStep: number, level: number): string;
  fate(startStep: number, endStep: number | null): Fate;
}

/** The tree that a stack's pushes and pops describe. Within one step, pops come first. */
export function searchTreeOf(
  pushes: readonly number[],
  pops: readonly number[],
  meaning: Meaning,
): SearchTree {
  const size = pushes.length;
  const parents = new Int32Array(size);
  const levels = new Int32Array(size);
  const ends = new Int32Array(size).fill(-1);
  // Ids are in push order, so a node's descendants are the ids after it and before this one.
  const beyond = new Int32Array(size).fill(size);
  const tops = new Log<number>();

  let top = -1;
  for (let id = 0, pop = 0; id < size || pop < pops.length; ) {
    if (pop < pops.length && (id === size || pops[pop] <= pushes[id])) {
      ends[top] = pops[pop];
      beyond[top] = id;
      top = parents[top];
      tops.add(pops[pop++], top);
    } else {
      parents[id] = top;
      levels[id] = top < 0 ? 0 : levels[top] + 1;
      top = id;
      tops.add(pushes[id++], top);
    }
  }

  const orNull = (value: number): number | null => (value < 0 ? null : value);
  return {
    size,
    node: (id) => ({
      id,
      parent: orNull(parents[id]),
      level: levels[id],
      startStep: pushes[id],
      endStep: orNull(ends[id]),
      fate: meaning.fate(pushes[id], orNull(ends[id])),
      get label() {
        return meaning.label(pushes[id], levels[id]);
      },
    }),
    children(id) {
      const children: number[] = [];
      const end = id === null ? size : beyond[id];
      for (let child = (id ?? -1) + 1; child < end; child = beyond[child]) children.push(child);
      return children;
    },
    nodesBy: (step) => countUpTo(pushes, step),
    nodeAt: (step) => orNull(tops.at(step) ?? -1),
  };
}
