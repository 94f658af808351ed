import type { GrowingRecording } from './growing-recording.ts';
import { messages } from './messages.ts';
import type { Ending } from './recorder/recorder.ts';
import type { Problem } from './run.ts';
import type { Recording } from './timeline.ts';

export function problemAt(
  recording: Recording,
  step: number,
  message: string,
  explanation = message,
): Problem {
  if (step < 0 || step >= recording.length) {
    return { message, explanation, position: null, step: null };
  }
  return { message, explanation, position: recording.positionAt(step), step };
}

/** Ends a recording of one of our own solvers, whose mistakes need no explaining. */
export function conclude(recording: GrowingRecording, ending: Ending): void {
  if (ending.status === 'done') {
    recording.finish(ending);
  } else if (ending.status === 'error') {
    const problem = problemAt(recording, ending.step, ending.message);
    recording.finish({ status: 'error', problem });
  } else {
    const last = recording.length - 1;
    let message = messages.stopped;
    if (ending.limit === 'steps') message = messages.steps(recording.length);
    if (ending.limit === 'frames') message = messages.frames(recording.deepestBy(last));
    recording.finish({ ...ending, problem: problemAt(recording, last, message) });
  }
}
