// A run recorded at build time, which stands in for Python until the reader changes something.
import type { Chunk } from '../trace/chunk.ts';
import { GrowingRecording } from '../trace/growing-recording.ts';
import type { Outcome } from '../trace/run.ts';
import type { Recording } from '../trace/timeline.ts';

/** All of a run's chunks as one, in a form that survives JSON. */
export interface StandIn extends Omit<Chunk, 'words'> {
  readonly words: readonly number[];
  readonly outcome: Outcome;
}

export function recordingFromJson({ outcome, words, ...tables }: StandIn): Recording {
  const recording = new GrowingRecording('python');
  recording.append({ ...tables, words: Int32Array.from(words) });
  recording.finish(outcome);
  return recording;
}
