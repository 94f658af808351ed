// Finds the classes that only wrap collections, whose fields are then drawn as variables.
import type { Indexing } from '../../../lib/arrays/indexing.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { isRef } from '../../../lib/trace/values.ts';
import { variablesInReach } from '../moment.ts';
import type { Setting } from './scene.ts';

const FIELDS_SEARCHED = 12;

export function findWrappers(
  recording: Recording,
  steps: readonly number[],
  { axes }: Indexing,
  isDrawn: Setting['isDrawn'],
): Set<string> {
  const [holders, listed] = [new Set<string>(), new Set(['Object'])];
  /** Classes with a name or another object among their fields, and those with an array that is indexed. */
  const [described, indexed] = [new Set<string>(), new Set<string>()];
  const instances = new Map<string, Set<number>>();
  for (const step of steps.filter((_, at) => (steps.length - 1 - at) % 4 === 0)) {
    const snapshot = recording.at(step);
    for (const { value } of variablesInReach(snapshot)) {
      const object = isRef(value) && !isDrawn(value.ref, step) ? snapshot.object(value) : null;
      // What is kept in a list is a box there, and must look the same under a name of its own.
      const first = object?.shape === 'array' ? object.get(0) : null;
      if (isRef(first)) listed.add(snapshot.object(first).typeName);
      if (object?.shape !== 'record' || listed.has(object.typeName)) continue;
      const { id, typeName } = object;
      instances.set(typeName, (instances.get(typeName) ?? new Set()).add(id));
      for (const { value } of object.entries(0, FIELDS_SEARCHED)) {
        const field = isRef(value) && snapshot.object(value);
        const isRecord =
          field &&
          field.shape === 'record' &&
          field.typeName !== 'Object' &&
          !isDrawn(field.id, step);
        if (typeof value === 'string' || isRecord) described.add(typeName);
        else if (field) holders.add(typeName);
        if (field && axes.has(field.id)) indexed.add(typeName);
      }
      if (object.size === 0 && recording.stepsChanging({ ref: id }).length === 0)
        holders.add(typeName);
    }
  }
  // A run's one hash table or game is about its array, whatever else it holds.
  const isAboutArray = (name: string): boolean =>
    indexed.has(name) && instances.get(name)?.size === 1;
  return new Set(
    [...holders].filter(
      (name) => !listed.has(name) && (!described.has(name) || isAboutArray(name)),
    ),
  );
}
