import type { Recording } from '../../../lib/trace/timeline.ts';
import type { Span } from '../../../lib/turtle/drawing/marks.ts';
import { WHOLE_RUN } from './blocks.ts';

/** The call whose strokes are lit. */
export interface Lighting extends Span {
  readonly call: number;
  /** The reader chose it in the tree. Otherwise it is the one that is running. */
  readonly isPointed: boolean;
}

export function lightingAt(
  recording: Recording,
  step: number,
  pointed: number | null,
): Lighting | null {
  const call = pointed ?? recording.callAt(step);
  if (call === null) return null;
  const { startStep, endStep } = recording.call(call);
  return { call, from: startStep, to: endStep ?? WHOLE_RUN.to, isPointed: pointed !== null };
}
