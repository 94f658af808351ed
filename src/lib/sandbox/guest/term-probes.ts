import { NO_MORE_TERMS, READ } from '../../trace/chunk.ts';
import type { Heap } from '../../trace/recorder/heap.ts';
import type { Recorder } from '../../trace/recorder/recorder.ts';
import { ARRAY } from '../../trace/recorder/shadow.ts';
import type { Session } from './session.ts';

const same = <T>(value: T): T => value;

/** Turns off the probes for terms, and says so at the end of a chunk. Gives the chunk's length. */
export function giveUpTerms({ probes }: Recorder, words: Int32Array, count: number): number {
  if (probes.term === same) return count;
  probes.term = probes.begin = same;
  words[count] = NO_MORE_TERMS;
  return count + 1;
}

export function termProbes(session: Session, { shadows, encode }: Heap) {
  return {
    /** `read` and `term` in one. A cell that is just as the trace has it need not be sent again. */
    readTerm<T>(result: T, object: object, index: unknown, term: number): T {
      const shadow = typeof index === 'number' && shadows.get(object);
      if (shadow && shadow.kind.shape === ARRAY) {
        const isCell = index >>> 0 === index && index < shadow.size;
        session.recorder.writer.emit(READ, shadow.id, 2, encode(index));
        if (isCell && shadow.cells[shadow.start + index] === result) return result;
      }
      return session.recorder.probes.term(result, term);
    },
  };
}
