import type { Recording } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { lookupsBefore } from './lookups.ts';
import type { Source } from './source.ts';

export interface Entry {
  readonly object: number;
  readonly key: Value;
}

const STEPS_BACK = 12;
const MOST_CALLS = 8;

/**
 * The cells of a table that were read for the one written at a step, when the writing line itself
 * read none: on the lines before it, or by the calls that its frame made, each as it returned.
 */
export function findSources(
  recording: Recording,
  source: Source,
  step: number,
  isInTable: (object: number) => boolean,
): Entry[] {
  const readAt = (at: number): Entry[] =>
    lookupsBefore(recording, source, at)
      .flatMap(({ within, key }) => (isRef(within) ? { object: within.ref, key } : []))
      .filter(({ object }) => isInTable(object));
  const writtenAt = (at: number): Entry[] =>
    recording
      .at(at)
      .changes.flatMap(({ place }) =>
        place.kind === 'cell' && isInTable(place.object) ? place : [],
      );

  // A line that ends with a call writes just after that call's return step.
  const before = recording.callAt(step - 1);
  const hasReturned = before !== null && recording.kindAt(step - 1) === 'return';
  const call = hasReturned ? recording.call(before).parent : before;
  const found: Entry[] = [];
  const lines = new Set([recording.positionAt(step - 1).line]);
  for (let at = step - 1; at > Math.max(0, step - STEPS_BACK); at--) {
    const { line } = recording.positionAt(at - 1);
    const isSameTurn = recording.callAt(at - 1) === call && !lines.has(line);
    if (!isSameTurn || /^\s*(for|while)\b/.test(source.line(recording.positionAt(at - 1)))) break;
    if (writtenAt(at).length > 0) break;
    lines.add(line);
    found.push(...readAt(at));
  }
  if (call === null) return found;

  const madeBy = recording.callsBy(step - 1);
  // Each call made by this one starts just after the one before it has ended.
  for (let id = call + 1, count = 0; id < madeBy && count < MOST_CALLS; count++) {
    const child = recording.call(id);
    if (child.endStep === null) break;
    const last = [child.endStep, child.endStep - 1].flatMap((at) => [
      ...readAt(at),
      ...writtenAt(at),
    ]);
    const end = recording.at(child.endStep);
    found.push(
      ...last.filter(({ object, key }) => end.object({ ref: object }).get(key) === child.result),
    );
    id = recording.callsBy(child.endStep);
  }
  return found;
}
