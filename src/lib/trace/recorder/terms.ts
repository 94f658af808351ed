import { NOT_KEPT, NULL, OBJECT_TAG } from '../chunk.ts';
import type { Heap } from './heap.ts';
import { newList } from './intrinsics.ts';
import { unwrap } from './kinds.ts';
import type { Writer } from './writer.ts';

const MOST_UNMET = 16;

/**
 * Records the values of terms. A term never brings an object into the trace, which would cost the
 * object's size. It names one that is there already, or that is met before the next step.
 */
export function createTermProbes(writer: Writer, heap: Heap) {
  const { emitTerm, spareConstant, steps } = writer;
  const { shadows } = heap;
  /** Objects that the trace does not know, each followed by its term. */
  const unmet = newList<unknown>();
  let unmetAt = 0;

  heap.meetings.note = (object, id) => {
    for (let i = 0; i < unmet.length && unmetAt === steps(); i += 2) {
      if (unmet[i] === object) emitTerm(unmet[i + 1] as number, (id << 2) | OBJECT_TAG);
    }
  };

  function rareWord(value: unknown, term: number): number {
    if (value === null) return NULL;
    if (typeof value !== 'object' && typeof value !== 'function') return spareConstant(value);
    const shadow = shadows.get(value) ?? shadows.get(unwrap(value));
    if (shadow) return (shadow.id << 2) | OBJECT_TAG;
    if (unmetAt !== steps() || unmet.length > 2 * MOST_UNMET) unmet.length = 0;
    unmetAt = steps();
    unmet[unmet.length] = value;
    unmet[unmet.length] = term;
    return NOT_KEPT;
  }

  return {
    term: writer.termProbe(rareWord),
    begin: emitTerm,
  };
}
