import type { Call, Recording } from '../../trace/timeline.ts';
import { isRef } from '../../trace/values.ts';
import type { RunReader } from '../building/run-reader.ts';
import type { Prose } from '../exercise.ts';
import type { Case } from './judge.ts';
import { judgeMessages as messages } from './messages.ts';

/** The function of each of some calls. Its line tells it from another with no name. */
function functionsOf(recording: Recording, calls: readonly Call[]): Map<number, string> {
  return new Map(
    calls.map(({ id, name, startStep }) => [
      id,
      `${name}:${recording.at(startStep).position.line}`,
    ]),
  );
}

/** For each of those calls, how many frames of its function are alive, its own included. */
function nestingOf(recording: Recording, functions: Map<number, string>): Map<number, number> {
  const nesting = new Map<number, number>();
  for (const id of functions.keys()) {
    let above = recording.call(id).parent;
    while (above !== null && functions.get(above) !== functions.get(id)) {
      above = recording.call(above).parent;
    }
    nesting.set(id, 1 + (above === null ? 0 : (nesting.get(above) ?? 0)));
  }
  return nesting;
}

/** The most frames of one function that were alive at once, among some calls. */
export function recursionDepth(recording: Recording, calls: readonly Call[]): number {
  const nesting = nestingOf(recording, functionsOf(recording, calls));
  return [...nesting.values()].reduce((most, depth) => Math.max(most, depth), 0);
}

/** The calls of each function that calls itself. Helpers that do not are left out. */
function recursiveCalls(run: RunReader): number[][] {
  const functions = functionsOf(run.recording, run.entryCalls);
  const nesting = nestingOf(run.recording, functions);
  const byName = new Map<string, number[]>();
  for (const [id, name] of functions) {
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name)?.push(id);
  }
  return [...byName.values()].filter((ids) => ids.some((id) => (nesting.get(id) ?? 0) > 1));
}

/** The first call that asks further questions, though an earlier call had the same numbers. */
function firstRepeat({ recording }: RunReader, ids: readonly number[]): number | undefined {
  const own = new Set(ids);
  const seen = new Set<string>();
  return ids.find((id) => {
    const { args } = recording.call(id);
    const key = args.map((arg) => (isRef(arg) ? `@${arg.ref}` : String(arg))).join();
    if (args.every(isRef) || !recording.children(id).some((child) => own.has(child))) return false;
    const isRepeat = seen.has(key);
    seen.add(key);
    return isRepeat;
  });
}

export interface Growth {
  /** Generous enough for any answer of the right order, and passed only as the input grows. */
  readonly mostCalls: number;
  /** Ends "The calls should grow only with". */
  readonly measure: Prose;
}

/** The same case, which now also fails a right result that was worked out wastefully. */
export function thrifty(one: Case, { mostCalls, measure }: Growth): Case {
  return {
    ...one,
    judge(run) {
      const fault = one.judge(run);
      if (fault) return fault;
      for (const ids of recursiveCalls(run)) {
        const repeat = firstRepeat(run, ids);
        if (repeat !== undefined) {
          const step = run.recording.call(repeat).startStep;
          return { message: messages.workedOutTwice(ids.length), step };
        }
        if (ids.length > mostCalls) return { message: messages.tooManyCalls(ids.length, measure) };
      }
      return null;
    },
  };
}
