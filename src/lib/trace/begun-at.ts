import type { Call, Recording, Snapshot } from './timeline.ts';

/** The state at a call's first statement, if it has one. A method has its `this` only from there. */
export function begunAt(recording: Recording, { startStep, level }: Call): Snapshot {
  const begun = recording.at(Math.min(startStep + 1, recording.length - 1));
  return begun.depth > level ? begun : recording.at(startStep);
}
