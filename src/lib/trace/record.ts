import { conclude } from './conclude.ts';
import { GrowingRecording } from './growing-recording.ts';
import type { RecordOptions, TracedProgram } from './program.ts';
import { recordChunks } from './record-chunks.ts';
import type { Recording } from './timeline.ts';

/** Runs a trusted program natively, to its end or a limit. Its top level runs afresh each time. */
export function record(program: TracedProgram, options: RecordOptions = {}): Recording {
  const recording = new GrowingRecording('typescript');
  conclude(
    recording,
    recordChunks(program, options, (chunk) => recording.append(chunk)),
  );
  return recording;
}
