import { groupBy } from '../common/collections.ts';
import type { Place, Recording, Snapshot } from '../trace/timeline.ts';
import { isRef } from '../trace/values.ts';
import { follow, samePlace } from './paths.ts';
import { type Sighting, sizeOf } from './sightings.ts';
import type { Source } from './source.ts';

/** A variable with which a function indexes an array. */
export interface PointerUse {
  readonly variable: string;
  readonly axis: 0 | 1;
  /** Not 0 where the code only ever writes, say, `text[i - 1]`. */
  readonly offset: number;
  /** The lines of the `for` loops that count it through this array, and not through another. */
  readonly loops: ReadonlySet<number>;
}

const isOfTopFrame = (snapshot: Snapshot, place: Place): boolean =>
  snapshot.frame(snapshot.depth - 1).variables.some((each) => samePlace(each.place, place));

/** The line of the `for` loop that last set a variable, if one did. */
export function loopSetting(
  recording: Recording,
  source: Source,
  place: Place,
  step: number,
): number | null {
  const changed = recording.lastChange(place, step);
  if (!changed) return null;
  // A loop's head may call a function just after it counts, or just before.
  if (recording.kindAt(changed) === 'call' && isOfTopFrame(recording.at(changed), place))
    return null;
  const back = recording.kindAt(changed - 1) === 'return' && recording.at(changed - 1);
  const position =
    back && back.depth > 1
      ? back.frame(back.depth - 2).position
      : recording.positionAt(changed - 1);
  return /^\s*for\b/.test(source.line(position)) ? position.line : null;
}

/** The pointers among one function's sightings of one array. */
export function findPointers(
  recording: Recording,
  source: Source,
  sightings: readonly Sighting[],
): PointerUse[] {
  const groups = groupBy(
    sightings.filter(({ index }) => index),
    ({ index, axis }) => `${index?.variable} ${axis}`,
  );

  const found = [...groups.values()].flatMap((group) => {
    const { axis, index } = group[0];
    const variable = index?.variable ?? '';
    const offsets = new Set(group.map(({ index }) => index?.offset ?? 0));
    const loops = new Set<number>();
    const firstValues = new Map<unknown, unknown>();
    let [exists, moves, isLength] = [false, false, true];
    for (const sighting of group) {
      const { step, snapshot, array } = sighting;
      const held = follow(snapshot, snapshot.depth - 1, variable);
      if (!held) continue;
      exists = true;
      const id = isRef(array) ? array.ref : array;
      const value = isRef(held.value) ? held.value.ref : held.value;
      if (!firstValues.has(id)) firstValues.set(id, value);
      moves ||= firstValues.get(id) !== value;
      isLength &&= value === sizeOf(sighting);
      const loop = loopSetting(recording, source, held.place, step);
      if (loop !== null) loops.add(loop);
    }
    // In `cells[n - 1]`, `n` is a size that only finds the last cell.
    if (!exists || (isLength && !moves && !offsets.has(0))) return [];
    const offset = offsets.size === 1 ? [...offsets][0] : 0;
    return { variable, axis, offset, loops, moves };
  });

  // Nor do the `n` and `m` of a last `return table[n][m]` point while the table is filled.
  const isTable = found.some(({ axis, moves }) => axis === 1 && moves);
  return found.filter(({ moves, loops }) => moves || loops.size > 0 || !isTable);
}
