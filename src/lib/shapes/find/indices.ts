// Which variables a run uses as indices of an array, going by their values when it is read or written.
import { entryOf, groupBy } from '../collections.ts';
import type { Life } from '../history.ts';
import { scopesOf } from '../tags.ts';
import type { Run } from './labels.ts';

const STEPS_SAMPLED = 200;

/** A variable is one if, on some line, it always holds an index that the line uses, and not always the same. */
export function findIndices({ history, recording }: Run, array: Life): Map<number, string> {
  const uses = [
    ...history.uses.filter(({ object }) => object === array.id),
    ...array.writes.map(({ step, key }) => ({ step, value: key })),
  ].filter(({ step }) => step > array.start);
  const steps = [...groupBy(uses, ({ step }) => step)];
  const stride = Math.ceil(steps.length / STEPS_SAMPLED);
  const tried = new Map<string, { slot: number; name: string; hits: Set<unknown> | null }>();
  for (const [step, used] of steps.filter((_, at) => at % stride === 0)) {
    // What a line does is seen at the step after it.
    const snapshot = recording.at(step - 1);
    const { file, line } = snapshot.position;
    for (const { name, value, place } of scopesOf(snapshot)[0]) {
      if (typeof value !== 'number' || place.kind !== 'variable') continue;
      const slot = history.variables.slotOf(place.scope);
      const own = entryOf(tried, `${file} ${line} ${slot}`, () => ({
        slot,
        name,
        hits: new Set(),
      }));
      if (used.some((use) => use.value === value)) own.hits?.add(value);
      else own.hits = null;
    }
  }
  const matched = [...tried.values()].filter(({ hits }) => hits);
  // A function that is called only once goes by the name that the others use.
  const names = new Set(matched.flatMap(({ name, hits }) => (hits && hits.size > 1 ? name : [])));
  const found = matched.filter(({ name }) => names.has(name));
  return new Map(found.map(({ slot, name }) => [slot, name]));
}
