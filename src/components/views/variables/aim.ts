// Where the pointers and ranges stand at one step.

import { endOfHeap } from '../../../lib/arrays/find-heaps.ts';
import { loopSetting } from '../../../lib/arrays/find-pointers.ts';
import type { Range } from '../../../lib/arrays/find-queues.ts';
import type { Indexing } from '../../../lib/arrays/indexing.ts';
import { turnsAt } from '../../../lib/arrays/loops.ts';
import { follow, functionAt, ownVariables, splitPath } from '../../../lib/arrays/paths.ts';
import type { Source } from '../../../lib/arrays/source.ts';
import { pointeeOf } from '../../../lib/pointers/pointee.ts';
import { sameValue } from '../../../lib/puzzles/story/values.ts';
import type { Recording, Snapshot } from '../../../lib/trace/timeline.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';
import { variablesInReach } from '../moment.ts';
import { rowIn } from './kinds.ts';
import type { Item, Scene } from './scene.ts';

export interface Aim {
  readonly name: string;
  /** An index, or a dictionary's key. */
  readonly key: Value;
  readonly axis: 0 | 1;
  /** It belongs to a frame that is waiting. */
  readonly isWaiting: boolean;
  /** It is a C pointer. In a row that is whole, its arrow shows the cell. */
  readonly hasArrow?: boolean;
}

export interface Aims {
  readonly pointers: Aim[];
  /** The level whose pointers these are: the innermost that indexes the item. */
  level?: number;
  range?: Range;
  /** Whether a level has had its say on the range. */
  isRanged?: boolean;
  /** Of an array that is a heap: the index of its root. */
  heapRoot?: 0 | 1;
  /** It is a queue that an index moves along, and its range is what waits in it. */
  isQueue?: boolean;
}

export interface Run {
  readonly recording: Recording;
  readonly source: Source;
  readonly indexing: Indexing;
}

const FRAMES_SEARCHED = 5;
const LONGEST_UNMARKED = 10;
const COUNT = /^(n|.*(size|count|len(gth)?))$/i;

/** A C heap fills only the start of its array, and a field or a variable beside it says how much. */
function endOfFixedHeap(snapshot: Snapshot, item: Item, root: number): number | undefined {
  const { parent, place, object } = item;
  const struct = place?.kind === 'cell' ? snapshot.object({ ref: place.object }) : parent?.object;
  const named =
    struct?.entries().map(({ key, value }) => ({ name: String(key), value })) ??
    variablesInReach(snapshot);
  // A `size` beside a `count` may be how many cells there is room for.
  const ends = named.flatMap(({ name, value }) =>
    COUNT.test(name) && typeof value === 'number' ? value + root : [],
  );
  return ends.find((end) => end >= root && end < (object?.size ?? 0));
}

/** One step, and the aims that have been found in it so far. */
interface Aiming extends Run {
  readonly step: number;
  readonly snapshot: Snapshot;
  readonly scene: Scene;
  aimsOf(item: Item): Aims;
}

const itemIn = ({ items }: Scene, value: Value): Item | undefined =>
  items.get(isRef(value) ? value.ref : typeof value === 'string' ? value : -1);

function point({ pointers }: Aims, aim: Aim): void {
  if (!pointers.some(({ name, axis }) => name === aim.name && axis === aim.axis))
    pointers.push(aim);
}

/** In a flat table, a plain index is at a row and a column. */
function pointAtCell({ aimsOf }: Aiming, item: Item, aim: Aim): void {
  const { width, object } = item;
  const { key } = aim;
  if (!width) point(aimsOf(item), aim);
  else if (typeof key === 'number' && key >= 0 && key < (object?.size ?? 0)) {
    point(aimsOf(item), { ...aim, key: Math.floor(key / width) });
    point(aimsOf(item), { ...aim, key: key % width, axis: 1 });
  }
}

/** The variables with which the code at a level indexes things, and the ranges that they mark off. */
function addIndices(aiming: Aiming, level: number): void {
  const { recording, source, indexing, step, snapshot, scene, aimsOf } = aiming;
  const isWaiting = level < snapshot.depth - 1;
  for (const [path, use] of indexing.uses.get(functionAt(snapshot, level)) ?? []) {
    const named = follow(snapshot, level, path)?.value;
    // A C pointer into the middle of an array counts its indices from there.
    const pointee = pointeeOf(snapshot, named);
    const base = typeof pointee?.key === 'number' ? pointee.key : 0;
    const array = pointee?.object ? { ref: pointee.object.id } : named;
    const own = itemIn(scene, array);
    // To index a grid's row by its own name is to point at a column.
    const item = own ?? (isRef(array) ? scene.inside.get(array.ref)?.item : undefined);
    if (!item) continue;
    const aims = aimsOf(item);
    // A copy that was never seen to be indexed so may only look like a table.
    const isFlat = item.width && !base && indexing.widths.has(item.object?.id ?? -1);
    const table = isFlat ? use.table : undefined;
    const pointers = table ? [...table.pointers, ...table.plain] : use.pointers;
    const range = item.width ? null : use.range;
    if (pointers.length > 0 || range) aims.level ??= level;
    // A global index of C's marks its array whichever function is running.
    const isLasting = level < 0 && recording.language === 'c';
    for (const pointer of aims.level === level || isLasting ? pointers : []) {
      const { variable, axis, offset, loops } = pointer;
      const held = follow(snapshot, level, variable);
      if (!held || (offset && typeof held.value !== 'number') || (!own && axis === 1)) continue;
      const loop = loopSetting(recording, source, held.place, step);
      if (loop !== null && !loops.has(loop)) continue;
      const name = offset ? `${variable}${offset > 0 ? '+' : ''}${offset}` : variable;
      const key = offset + base ? Number(held.value) + offset + base : held.value;
      const aim = { name, key, axis: own ? axis : 1, isWaiting };
      if (table?.pointers.includes(pointer)) point(aims, aim);
      else pointAtCell(aiming, item, aim);
    }
    if (!range || !own || base || aims.isRanged) continue;
    aims.isRanged = true;
    const [from, to] = [range.from, range.to].map((end) => follow(snapshot, level, end)?.value);
    if (typeof from !== 'number' || typeof to !== 'number') continue;
    aims.range = [from, range.isOpen ? to - 1 : to];
    if (aims.level !== level) continue;
    point(aims, { name: range.from, key: from, axis: 0, isWaiting });
    point(aims, { name: range.to, key: to, axis: 0, isWaiting });
  }
}

/** The variables of its loops that have no index. */
function addLoops(aiming: Aiming, level: number): void {
  const { indexing, step, snapshot, scene } = aiming;
  const isWaiting = level < snapshot.depth - 1;
  const call = level < 0 ? null : snapshot.frame(level).call;
  for (const { loop, index: key } of turnsAt(indexing.loops, call, step)) {
    const [all, each] = [loop.path, loop.variable].map(
      (path) => follow(snapshot, level, path)?.value,
    );
    const item = itemIn(scene, all);
    // A variable that holds a row or a box is a tag on it already.
    if (!item || each === undefined || itemIn(scene, each)?.object) continue;
    if (isRef(each) && scene.inside.has(each.ref)) continue;
    // The loop may be over, or the program may have set either variable since.
    if (!sameValue(item.object ? item.object.get(key) : String(all)[key], each)) continue;
    pointAtCell(aiming, item, { name: loop.variable, key, axis: 0, isWaiting });
  }
}

/** What marks an item whichever code is running: that it is a heap or a queue, its tags, C's pointers and its holder's fields. */
function addMarks(aiming: Aiming, item: Item): void {
  const { indexing, step, snapshot, scene, aimsOf } = aiming;
  const top = snapshot.depth - 1;
  const heap = item.object && indexing.heaps.get(item.object.id);
  if (heap) {
    const end =
      endOfHeap(heap, step) ??
      (item.memory && !heap.isUncounted ? endOfFixedHeap(snapshot, item, heap.root) : undefined);
    aimsOf(item).heapRoot = heap.root;
    aimsOf(item).range = end === undefined ? undefined : [heap.root, end - 1];
  }
  if (item.object && !item.width && indexing.queues.has(item.object.id)) {
    aimsOf(item).isQueue = true;
    aimsOf(item).range = indexing.queues.waitingAt(item.object.id, step);
  }
  for (const { name, position } of item.tags) {
    const key = item.object?.entries(position, position + 1)[0]?.key;
    point(aimsOf(item), { name, key, axis: 0, isWaiting: false });
  }
  // An arrow cannot reach into a table or a window, so a marker shows the cell there.
  for (const { name, level, at = [] } of item.memory?.pointers ?? []) {
    const isRow =
      item.object?.shape === 'array' && !item.memory?.isTable && item.links.length === 0;
    const isLong = item.memory?.isTable && (item.object?.size ?? 0) > LONGEST_UNMARKED;
    // The arrow to a row of cells ends beside its last, so the row has a marker too.
    const hasCells = item.memory?.isTable && rowIn(snapshot, item, 0)?.shape === 'array';
    if (at.length < (isRow || isLong || hasCells ? 1 : 2)) continue;
    // A pointer to a flat table's first cell stands for all of it.
    if (item.width && at[0] === 0) continue;
    const hasArrow = isRow && !heap && !item.width;
    for (const [axis, key] of at.entries()) {
      const aim = { name, key, axis: axis as 0 | 1, isWaiting: level < top, hasArrow };
      pointAtCell(aiming, item, aim);
    }
  }
  const [holder, field] = splitPath(item.path);
  const markers = indexing.fields.get(field);
  if (!markers) return;
  // Two structs may share an array, and the running frame's is the one that will index it.
  const running = ownVariables(snapshot, top).find((each) =>
    sameValue(follow(snapshot, top, `${each.name}.${field}`)?.value, item.value),
  );
  const level = running ? top : (scene.scopes.find(({ key }) => key === item.scope)?.level ?? -1);
  for (const name of markers) {
    const key = follow(snapshot, level, `${running?.name ?? holder}.${name}`)?.value;
    pointAtCell(aiming, item, { name, key, axis: 0, isWaiting: false });
  }
}

export function aimsAt(run: Run, step: number, snapshot: Snapshot, scene: Scene): Map<Item, Aims> {
  const found = new Map<Item, Aims>();
  const aimsOf = (item: Item): Aims =>
    found.get(item) ?? (found.set(item, { pointers: [] }).get(item) as Aims);
  const aiming = { ...run, step, snapshot, scene, aimsOf };
  const top = snapshot.depth - 1;
  for (let level = top; level >= Math.max(-1, top - FRAMES_SEARCHED); level--) {
    addIndices(aiming, level);
    addLoops(aiming, level);
  }
  for (const item of scene.items.values()) addMarks(aiming, item);
  return found;
}
