// Gathers the occasions on which a run indexed something, from the steps chosen for study.
import { begunAt } from '../trace/begun-at.ts';
import type { Term } from '../trace/terms.ts';
import type { Recording, Snapshot } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { type Argument, type Index, lookupsAt, parametersAt } from './lookups.ts';
import { follow, functionAt, pathTo } from './paths.ts';
import type { Source } from './source.ts';

/** One occasion on which the running frame indexed something that it has a name for. */
export interface Sighting {
  readonly step: number;
  readonly snapshot: Snapshot;
  readonly owner: string;
  readonly path: string;
  readonly axis: 0 | 1;
  /** What the path led to. */
  readonly array: Value;
  readonly key: Value;
  readonly index: Index | null;
  /** What stands in the brackets, if the frame's own line has them. */
  readonly term?: Term;
}

export const sizeOf = ({ snapshot, array }: Sighting): number =>
  isRef(array) ? snapshot.object(array).size : String(array).length;

type Passing = Argument & Pick<Sighting, 'step' | 'snapshot'>;

/** These count through an array without any brackets. */
const COUNTING_LOOPS = [
  /\bfor\s+\(?(\w+)\s*,.*\bin\s+enumerate\(([\w.]+)\)/,
  /\bfor\s*\(\s*\w+\s*\[(\w+)\s*,.*\bof\s+([\w.]+)\.entries\(\)/,
];
const HELPERS_FOLLOWED = 3;

export function findSightings(
  recording: Recording,
  source: Source,
  steps: readonly number[],
): Sighting[] {
  const sightings: Sighting[] = [];
  const passings: Passing[] = [];
  for (const step of steps) {
    if (recording.kindAt(step) !== 'statement') continue;
    const line = source.line(recording.positionAt(step));
    const snapshot = recording.at(step);
    const level = snapshot.depth - 1;
    const owner = functionAt(snapshot, level);
    const { lookups, passed } = lookupsAt(recording, source, step, level);
    for (const { path, axis, key, index, term } of lookups) {
      const array = path && follow(snapshot, level, path)?.value;
      if (path && array)
        sightings.push({ step, snapshot, owner, path, axis, array, key, index, term });
    }
    for (const each of passed) {
      if (Number.isInteger(each.value)) passings.push({ ...each, step, snapshot });
    }
    const [, variable, path] = COUNTING_LOOPS.map((loop) => loop.exec(line)).find(Boolean) ?? [];
    if (path && step + 1 < recording.length) {
      const after = recording.at(step + 1);
      const [array, key] = [path, variable].map((each) => follow(after, after.depth - 1, each));
      if (after.depth !== snapshot.depth || !array || !key) continue;
      const index = { variable, offset: 0 };
      const found = { array: array.value, key: key.value, index };
      sightings.push({ step: step + 1, snapshot: after, owner, path, axis: 0, ...found });
    }
  }

  let newest = sightings;
  for (let round = 0; round < HELPERS_FOLLOWED && newest.length > 0; round++) {
    newest = throughHelpers(recording, newest, passings);
    sightings.push(...newest);
  }
  return sightings.sort((a, b) => a.step - b.step);
}

/** To call `swap(cells, i, j)` is to index `cells` by `i` and `j`, if that is what `swap` does. */
function throughHelpers(
  recording: Recording,
  sightings: readonly Sighting[],
  passings: readonly Passing[],
): Sighting[] {
  const uses = new Map<string, Map<string, Sighting>>();
  for (const sighting of sightings) {
    const { owner, index, path, axis } = sighting;
    if (index?.offset !== 0 || sighting.key === undefined) continue;
    const key = `${owner} ${index.variable}`;
    uses.set(key, (uses.get(key) ?? new Map()).set(`${path} ${axis}`, sighting));
  }
  return passings.flatMap(({ call, value, index, fromEnd, step, snapshot }) => {
    const { name, startStep, level } = recording.call(call);
    const owner = functionAt(snapshot, snapshot.depth - 1);
    if (name === owner) return [];
    const parameter = parametersAt(recording.at(startStep), level).at(-fromEnd);
    if (!parameter || parameter.value !== value) return [];
    const inside = begunAt(recording, recording.call(call));
    return [...(uses.get(`${name} ${parameter.name}`)?.values() ?? [])].flatMap((use) => {
      const array = follow(inside, level, use.path)?.value;
      const isArray = isRef(array) || typeof array === 'string';
      const path = isArray && pathTo(snapshot, snapshot.depth - 1, array);
      return path ? { step, snapshot, owner, path, axis: use.axis, array, key: value, index } : [];
    });
  });
}
