import type { Recording } from '../../lib/trace/timeline.ts';

/** The next step in the same frame or one below it, passing over any calls. */
export function stepOver(recording: Recording, step: number): number {
  const last = recording.length - 1;
  const levelOf = (id: number | null): number => (id === null ? -1 : recording.call(id).level);
  const isLeaving = recording.kindAt(step) === 'return';
  const level = levelOf(recording.callAt(step)) - Number(isLeaving);
  let next = step + 1;
  for (; next < last; next++) {
    const id = recording.callAt(next);
    if (id === null || levelOf(id) <= level) break;
    next = Math.max(next, recording.call(id).endStep ?? last);
  }
  return Math.min(next, last);
}

/** The step at which the running call gives its result; from there, the step back in its caller. */
export function stepOut(recording: Recording, step: number): number {
  const last = recording.length - 1;
  const id = recording.callAt(step);
  const end = id === null ? last : (recording.call(id).endStep ?? last);
  return end > step ? end : stepOver(recording, step);
}
