import { problemAt } from '../trace/conclude.ts';
import type { GrowingRecording } from '../trace/growing-recording.ts';
import type { LimitName, Outcome, SourceFile } from '../trace/run.ts';
import { explainDepth } from './explain/explain-depth.ts';
import { explainLength } from './explain/explain-length.ts';
import { explainEndedInput } from './explain/input-ended.ts';
import { messages } from './explain/messages.ts';
import type { StoppedRun } from './explain/same-state.ts';

/** Says what a run was doing at a limit, in any language. It names only a cause that the trace shows. */
export function limitOutcome(
  recording: GrowingRecording,
  limit: LimitName,
  files: readonly SourceFile[],
): Outcome {
  const [message, explanation] = wordsFor({ recording, files }, limit);
  const problem = problemAt(recording, recording.length - 1, message, explanation);
  return { status: 'limit', limit, problem };
}

function wordsFor(run: StoppedRun, limit: LimitName): [string, string] {
  const { limits, reached } = messages;
  const { length } = run.recording;
  if (limit === 'source') return [limits.source, messages.tooLong];
  if (limit === 'stopped') return [limits.stopped, messages.stopped];
  if (limit === 'input') return [limits.input, messages.waitsForInput];
  if (limit === 'frames') {
    const depth = length > 0 ? run.recording.at(length - 1).depth : 0;
    return [limits.frames(depth), explainEndedInput(run) + explainDepth(run, depth)];
  }
  const message = limit === 'steps' ? limits.steps(run.recording.stepsMade) : limits[limit];
  const cause = length > 0 ? explainEndedInput(run) + explainLength(run) : '';
  return [message, (reached[limit] + cause).trim()];
}
