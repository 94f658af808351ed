// Tells a binary heap from any other array, by which of its cells are used together.
import type { Term } from '../trace/terms.ts';
import type { Recording } from '../trace/timeline.ts';
import { isRef } from '../trace/values.ts';
import { findSwap } from './find-swap.ts';
import { follow } from './paths.ts';
import type { Sighting } from './sightings.ts';
import type { Source } from './source.ts';

export interface Heap {
  /** The index of its root. */
  readonly root: 0 | 1;
  /** In a heapsort: the steps at which its cells left the heap, from the last cell backwards. */
  readonly departures: readonly number[];
  /** The array's length at the end of the run. */
  readonly length: number;
  /** It is some other tree, such as a segment tree, whose end no count marks. */
  readonly isUncounted?: boolean;
}

/** Two indices that one statement used, or that two wrote to, one soon after the other. */
interface Pair {
  readonly low: number;
  readonly high: number;
  readonly step: number;
}

/** As `2 * i`, `i >> 1` and `(i - 1) // 2` do, and `(lo + hi) / 2` does not. */
const DOUBLES_OR_HALVES =
  /\b2\s*\*|(\*=?\s*2|<<=?\s*1)\b|([^.\w]\w+|\(\w+\s*[-+]\s*1\))\s*(\/\/?=?\s*2|>>>?=?\s*1)\b/;
const LIBRARY_CALL = /^(\w+\.)?heap(push|pop|ify|replace|pushpop)(_max)?\(/;
const STEPS_APART = 2;
const FEWEST_EDGES = 4;
const WRITES_SEARCHED = 64;
/** A longer array has a window, in which the end of the heap is seldom seen. */
const MOST_DEPARTURES = 200;

function pairsByArray(recording: Recording, sightings: readonly Sighting[]): Map<number, Pair[]> {
  const pairs = new Map<number, Pair[]>();
  const recent = new Map<number, { key: number; step: number }[]>();
  for (const { array, key, axis, step, snapshot } of sightings) {
    if (axis === 1 || !isRef(array) || typeof key !== 'number' || key < 0) continue;
    if (snapshot.object(array).shape !== 'array') continue;
    const before = recent.get(array.ref) ?? [];
    const atOnce = before.filter((each) => each.step === step);
    const isWrite = (key: number, at: number): boolean =>
      at + 1 < recording.length &&
      recording.lastChange({ kind: 'cell', object: array.ref, key }, at + 1) === at + 1;
    const isJustBefore = (each: (typeof before)[number]): boolean =>
      step - each.step <= STEPS_APART && isWrite(each.key, each.step) && isWrite(key, step);
    const others = atOnce.length > 0 ? atOnce : before.slice(-1).filter(isJustBefore);
    const found = pairs.get(array.ref) ?? [];
    for (const other of others.filter((each) => each.key !== key)) {
      const [low, high] = [Math.min(key, other.key), Math.max(key, other.key)];
      found.push({ low, high, step });
    }
    pairs.set(array.ref, found);
    recent.set(array.ref, [...atOnce, { key, step }]);
  }
  return pairs;
}

/** Counted from 1 at the root, a cell's parent is half of it. The root may meet any cell. */
function isHeapAt(
  root: 0 | 1,
  pairs: readonly Pair[],
  changesLater: (pair: Pair) => boolean,
): boolean {
  const count = (test: (low: number, high: number, pair: Pair) => boolean): number =>
    new Set(
      pairs
        .filter((pair) => test(pair.low + 1 - root, pair.high + 1 - root, pair))
        .map(({ low, high }) => `${low} ${high}`),
    ).size;
  const isEdge = (low: number, high: number): boolean => low > 0 && high >> 1 === low;
  const areSiblings = (low: number, high: number): boolean => low > 1 && low >> 1 === high >> 1;
  const isStray = (low: number, high: number): boolean =>
    low !== 1 && !isEdge(low, high) && !areSiblings(low, high);
  const edges = count(isEdge);
  // Near the root, a parent and its child are also mere neighbours.
  const deep = count((low, high) => low > 1 && isEdge(low, high));
  // A few swaps may lie along edges by chance, but a sift goes on from one edge to the next.
  const along = pairs.filter(({ low, high }) => isEdge(low + 1 - root, high + 1 - root));
  const isSift = along.some(
    ({ low, high }, at) => along[at + 1]?.high === low || along[at + 1]?.low === high,
  );
  // A heap of four has only one edge that does not touch its root.
  const isSmallest = pairs.every(({ high }) => high - root < 4);
  return (
    edges >= 3 &&
    deep >= (isSmallest ? 1 : 2) &&
    count(isStray) <= deep / 5 &&
    isSift &&
    // A table such as `bits[i] = bits[i >> 1] + …` never goes back to a parent.
    count((low, high, pair) => isEdge(low, high) && changesLater(pair)) > 0
  );
}

/** A heap is filled from its root on, and a segment tree from its leaves up. */
function isSummed(recording: Recording, ref: number, root: number): boolean {
  const changes = recording.stepsChanging({ ref });
  const steps = Array.from(
    { length: Math.min(changes.length, WRITES_SEARCHED) },
    (_, at) => changes[at],
  );
  const isSet = (key: number, step: number): boolean =>
    !!recording.at(step).object({ ref }).get(key);
  // By the step at which the root's first child is set, nothing has been put in the root, not even a 0.
  const step = steps.find((each) => isSet(root + 1, each));
  if (step === undefined || step === steps[0] || isSet(root, step)) return false;
  return !recording.lastChange({ kind: 'cell', object: ref, key: root }, step);
}

/** A recursion that goes from each cell to its children walks a tree, though it may never write to it. */
function walkedTrees(recording: Recording, sightings: readonly Sighting[]): [number, 0 | 1][] {
  const firstKeys = new Map<string, number>();
  const steps = new Map<number, Set<string>>();
  for (const { array, key, axis, step, owner, snapshot } of sightings) {
    const call = recording.callAt(step);
    if (call === null || axis === 1 || !isRef(array) || typeof key !== 'number') continue;
    if (firstKeys.has(`${array.ref} ${call}`) || snapshot.object(array).shape !== 'array') continue;
    firstKeys.set(`${array.ref} ${call}`, key);
    const { parent } = recording.call(call);
    const from = firstKeys.get(`${array.ref} ${parent}`);
    if (parent !== null && from !== undefined && recording.call(parent).name === owner)
      steps.set(array.ref, (steps.get(array.ref) ?? new Set<string>()).add(`${from} ${key}`));
  }
  return [...steps].flatMap(([id, all]) => {
    const pairs = [...all].map((step) => step.split(' ').map(Number));
    const root = ([0, 1] as const).find((each) =>
      pairs.every(([from, to]) => from >= each && (to + 1 - each) >> 1 === from + 1 - each),
    );
    return root !== undefined && pairs.length >= FEWEST_EDGES ? [[id, root]] : [];
  });
}

/** Heapsort is done with each last cell once it has swapped it with the root. */
function departuresFrom(recording: Recording, object: number, root: number, length: number) {
  const steps: number[] = [];
  if (length > MOST_DEPARTURES) return steps;
  const last = recording.length - 1;
  for (let key = length - 1; key > root; key--) {
    const step = recording.lastChange({ kind: 'cell', object, key }, last) ?? 0;
    const swap = step > (steps.at(-1) ?? 0) ? findSwap(recording, step) : null;
    if (swap?.some(({ index }) => index === root)) steps.push(step);
    // Equal values change places unseen, so such a cell leaves with the one after it.
    else if (steps.length > 0) steps.push(steps[steps.length - 1]);
    else break;
  }
  // A swap with one of the root's own children may be only a sift.
  return length - root > 3 ? steps : [];
}

/** The arrays that are handed to Python's `heapq`, whose indexing is not in the trace. */
function givenToLibrary(recording: Recording, source: Source, steps: readonly number[]): number[] {
  if (recording.language !== 'python') return [];
  return steps.flatMap((step) => {
    if (!source.line(recording.positionAt(step)).includes('heap')) return [];
    const working = recording.workingAt(step, recording.at(step).depth - 1);
    const within = ({ kind, call, span, terms }: Term): number[] => {
      const isLibrary = kind === 'call' && call === null;
      const array = terms[0]?.value;
      const isHeap = isLibrary && LIBRARY_CALL.test(source.text(working?.file ?? '', span));
      return [...(isHeap && isRef(array) ? [array.ref] : []), ...terms.flatMap(within)];
    };
    return working?.terms.flatMap(within) ?? [];
  });
}

/** By the id of each array that is a heap. */
export function findHeaps(
  recording: Recording,
  source: Source,
  steps: readonly number[],
  sightings: readonly Sighting[],
): Map<number, Heap> {
  const heaps = new Map<number, Heap>();
  for (const id of givenToLibrary(recording, source, steps))
    heaps.set(id, { root: 0, departures: [], length: 0 });
  if (!steps.some((step) => DOUBLES_OR_HALVES.test(source.line(recording.positionAt(step)))))
    return heaps;

  for (const [id, root] of walkedTrees(recording, sightings))
    heaps.set(id, { root, departures: [], length: 0, isUncounted: true });
  const last = recording.length - 1;
  for (const [object, pairs] of pairsByArray(recording, sightings)) {
    const changesLater = ({ low: key, step }: Pair): boolean =>
      (recording.lastChange({ kind: 'cell', object, key }, last) ?? 0) > step;
    const root = ([0, 1] as const).find((each) => isHeapAt(each, pairs, changesLater));
    if (root === undefined) continue;
    const length = recording.at(last).object({ ref: object }).size;
    heaps.set(object, {
      root,
      length,
      isUncounted: isSummed(recording, object, root),
      departures: departuresFrom(recording, object, root, length),
    });
  }
  if (recording.language === 'c') addSmallerCopies(heaps, sightings);
  return heaps;
}

/** `realloc` gives a struct a new array as its heap grows, and the first ones were too short to tell by. */
function addSmallerCopies(heaps: Map<number, Heap>, sightings: readonly Sighting[]): void {
  const held = sightings.flatMap(({ snapshot, path, array }) => {
    const place = follow(snapshot, snapshot.depth - 1, path)?.place;
    return place?.kind === 'cell' && isRef(array)
      ? { field: `${place.object} ${place.key}`, id: array.ref }
      : [];
  });
  const byField = new Map<string, Heap>();
  for (const { field, id } of held) if (heaps.has(id)) byField.set(field, heaps.get(id) as Heap);
  for (const { field, id } of held) {
    const heap = byField.get(field);
    if (heap && !heaps.has(id)) heaps.set(id, { ...heap, departures: [] });
  }
}

/** Just past the heap's last cell, where its array goes on beyond that. */
export function endOfHeap({ departures, length }: Heap, step: number): number | undefined {
  const gone = departures.filter((each) => each <= step).length;
  return gone > 0 ? length - gone : undefined;
}
