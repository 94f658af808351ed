// What a whole run shows of how each function indexes its arrays.
import { groupBy } from '../common/collections.ts';
import type { Recording } from '../trace/timeline.ts';
import { isRef } from '../trace/values.ts';
import { findHeaps, type Heap } from './find-heaps.ts';
import { findPointers, type PointerUse } from './find-pointers.ts';
import { findQueues, type Queues } from './find-queues.ts';
import { findRange, type RangeUse } from './find-range.ts';
import { findFlatTables } from './flat-tables.ts';
import { lookupsAt, parametersAt } from './lookups.ts';
import { findLoops, type Loop } from './loops.ts';
import { follow, functionAt, ownVariables, pathTo, splitPath } from './paths.ts';
import { findSightings, type Sighting } from './sightings.ts';
import type { Source } from './source.ts';

export interface ArrayUse {
  readonly pointers: PointerUse[];
  range: RangeUse | null;
  /** Where the array is a flat table, the variables for its rows and its columns, and its other indices. */
  table?: { readonly pointers: readonly PointerUse[]; readonly plain: readonly PointerUse[] };
}

export interface Indexing {
  /** By the name of a function, and then by its path to an array. */
  readonly uses: ReadonlyMap<string, ReadonlyMap<string, ArrayUse>>;
  /** Fields that index another field of their object, as `top` does `items`, by that other. */
  readonly fields: ReadonlyMap<string, ReadonlySet<string>>;
  /** The strings that were indexed by a variable, or looped over. */
  readonly strings: ReadonlySet<string>;
  /** The arrays that were indexed by a variable, each with its last axis. */
  readonly axes: ReadonlyMap<number, 0 | 1>;
  readonly loops: readonly Loop[];
  /** By the id of an array. */
  readonly heaps: ReadonlyMap<number, Heap>;
  /** By the id of an array that is indexed as `cells[row * width + column]`. */
  readonly widths: ReadonlyMap<number, number>;
  readonly queues: Queues;
}

type Uses = Map<string, Map<string, ArrayUse>>;

function useOf(uses: Uses, owner: string, path: string): ArrayUse {
  const paths = uses.get(owner) ?? new Map<string, ArrayUse>();
  const use = paths.get(path) ?? { pointers: [], range: null };
  uses.set(owner, paths.set(path, use));
  return use;
}

const byUse = (uses: Uses, sightings: readonly Sighting[]): Map<ArrayUse, Sighting[]> =>
  groupBy(sightings, ({ owner, path }) => useOf(uses, owner, path));

export function findIndexing(
  recording: Recording,
  source: Source,
  steps: readonly number[],
): Indexing {
  const lines = new Map<string, Set<string>>();
  for (const step of steps) {
    const call = recording.callAt(step);
    const owner = call === null ? '' : recording.call(call).name;
    const line = source.line(recording.positionAt(step));
    if (recording.kindAt(step) !== 'statement') continue;
    lines.set(owner, (lines.get(owner) ?? new Set<string>()).add(line));
  }

  const uses: Uses = new Map();
  const fields = new Map<string, Set<string>>();
  const strings = new Set<string>();
  const axes = new Map<number, 0 | 1>();
  const all = findSightings(recording, source, steps);
  const heaps = findHeaps(recording, source, steps, all);
  for (const { array, axis, index } of all) {
    if (typeof array === 'string' && index) strings.add(array);
    else if (isRef(array) && index && !axes.get(array.ref)) axes.set(array.ref, axis);
  }
  for (const [use, sightings] of byUse(uses, all)) {
    const { owner, path, array, snapshot } = sightings[0];
    const [holder, field] = splitPath(path);
    for (const pointer of findPointers(recording, source, sightings)) {
      const [other, name] = splitPath(pointer.variable);
      if (field && name && other === holder) {
        fields.set(field, (fields.get(field) ?? new Set<string>()).add(name));
      } else use.pointers.push(pointer);
      // C's top level runs no code, but a global such as `top` marks a global array all the time.
      const isGlobal = (name: string): boolean =>
        snapshot.globals.some((each) => each.name === name) &&
        !ownVariables(snapshot, snapshot.depth - 1).some((each) => each.name === name);
      const isLasting = recording.language === 'c' && pointer.loops.size === 0;
      if (isLasting && isGlobal(path) && isGlobal(pointer.variable))
        useOf(uses, '', path).pointers.push(pointer);
    }
    if (isRef(array) && (snapshot.object(array).shape !== 'array' || heaps.has(array.ref)))
      continue;
    use.range = findRange(sightings, use.pointers, [...(lines.get(owner) ?? [])]);
  }
  lendRanges(recording, source, steps, uses);
  const tables = [...findFlatTables(recording, source, all)].filter(([id]) => !heaps.has(id));
  const inTables = tables.flatMap(([, { sightings }]) => sightings);
  const sums = new Set(tables.flatMap(([, table]) => [...table.sums]));
  for (const [use, sightings] of byUse(uses, inTables)) {
    const pointers = findPointers(recording, source, sightings);
    const isSaid = ({ variable }: PointerUse): boolean =>
      (pointers.length > 0 && sums.has(variable)) ||
      pointers.some((each) => each.variable === variable);
    use.table = { pointers, plain: use.pointers.filter((each) => !isSaid(each)) };
  }
  for (const [id] of tables) axes.set(id, 0);
  const widths = new Map(tables.map(([id, { width }]) => [id, width]));
  const loops = findLoops(recording, source, steps);
  for (const { owner, path, texts } of loops) {
    if (texts.size > 0) useOf(uses, owner, path);
    for (const text of texts) strings.add(text);
  }
  return { uses, fields, strings, axes, loops, heaps, widths, queues: findQueues(recording) };
}

/** Quicksort never indexes by `lo` and `hi` itself, but hands them to a function that does. */
function lendRanges(
  recording: Recording,
  source: Source,
  steps: readonly number[],
  uses: Uses,
): void {
  for (const step of steps) {
    const id = recording.kindAt(step) === 'call' ? recording.callAt(step) : null;
    if (id === null) continue;
    const { name, level } = recording.call(id);
    for (const [path, { range }] of uses.get(name) ?? []) {
      if (!range) continue;
      const snapshot = recording.at(step);
      const { passed } = lookupsAt(recording, source, step, level - 1);
      const [from, to] = [range.from, range.to].map((end) => {
        const parameters = parametersAt(snapshot, level);
        const fromEnd = parameters.length - parameters.findIndex(({ name }) => name === end);
        const given = passed.find((each) => each.call === id && each.fromEnd === fromEnd);
        const isIt = given?.index?.offset === 0 && given.value === parameters.at(-fromEnd)?.value;
        return isIt ? given.index.variable : null;
      });
      const array = follow(snapshot, level, path)?.value;
      const own = array && pathTo(snapshot, level - 1, array);
      if (!from || !to || !own) continue;
      useOf(uses, functionAt(snapshot, level - 1), own).range ??= { ...range, from, to };
    }
  }
}
