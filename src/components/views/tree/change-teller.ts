import { countUpTo } from '../../../lib/puzzles/story/count-up-to.ts';
import type { Call, Recording } from '../../../lib/trace/timeline.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';

const MOST_OBJECTS = 200;
const STEPS_SEARCHED = 300;

/**
 * Tells whether anything in some values changed between two steps, however deep it lies, as a cell
 * of a table does. Of more objects than it can search, it says that something did.
 */
export function changeTeller(
  recording: Recording,
): (values: readonly Value[], from: number, to: number) => boolean {
  const known = new Map<number, { steps: ArrayLike<number>; count?: number; inner: number[] }>();
  const refsIn = (values: readonly Value[]): number[] => values.filter(isRef).map(({ ref }) => ref);

  return (values, from, to) => {
    const reached = new Set(refsIn(values));
    for (const ref of reached) {
      const object = known.get(ref) ?? { steps: recording.stepsChanging({ ref }), inner: [] };
      known.set(ref, object);
      const count = countUpTo(object.steps, to);
      if (count > countUpTo(object.steps, from) || reached.size > MOST_OBJECTS) return true;
      if (count !== object.count) {
        const entries = recording.at(to).object({ ref }).entries(0, MOST_OBJECTS);
        object.inner = refsIn(entries.map(({ value }) => value));
        object.count = count;
      }
      for (const inner of object.inner) reached.add(inner);
    }
    return false;
  };
}

/**
 * Tells which arrays a call's function has been seen to read, such as a global board. Only the first
 * steps of each function are searched, each of them once.
 */
export function readsTeller(recording: Recording): (call: Call) => Value[] {
  const known = new Map<string, { steps: Set<number>; refs: Set<number> }>();
  return ({ name, startStep, endStep }) => {
    const { steps, refs } = known.get(name) ?? { steps: new Set(), refs: new Set() };
    known.set(name, { steps, refs });
    for (let step = startStep + 1; step <= (endStep ?? 0) && steps.size < STEPS_SEARCHED; step++) {
      if (steps.has(step)) continue;
      steps.add(step);
      for (const { object } of recording.at(step).reads) refs.add(object);
    }
    return [...refs].map((ref) => ({ ref }));
  };
}
