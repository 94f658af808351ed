import { problemAt } from '../trace/conclude.ts';
import type { LimitName, Outcome } from '../trace/run.ts';
import type { Recording } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { messages } from './explain/messages.ts';

/** Fewer repeats than this are not what a run was stopped for. */
const MANY = 4;

/** Says why a run reached a limit. It reads only the trace, so it serves every language. */
export function limitOutcome(recording: Recording, limit: LimitName): Outcome {
  const last = recording.length - 1;
  const [message, explanation] = wordsFor(recording, limit, last);
  return { status: 'limit', limit, problem: problemAt(recording, last, message, explanation) };
}

function wordsFor(recording: Recording, limit: LimitName, last: number): [string, string] {
  const { limits, reached } = messages;
  if (limit === 'source') return [limits.source, messages.tooLong];
  if (limit === 'stopped') return [limits.stopped, messages.stopped];
  if (limit === 'frames') {
    const depth = last < 0 ? 0 : recording.at(last).depth;
    return [limits.frames(depth), explainDepth(recording, last, depth)];
  }
  const message = limit === 'steps' ? limits.steps(recording.length) : limits[limit];
  return [message, (reached[limit] + (last < 0 ? '' : explainLength(recording))).trim()];
}

function explainDepth(recording: Recording, last: number, depth: number): string {
  if (depth < MANY) return messages.deepData;
  const snapshot = recording.at(last);
  const calls = Array.from({ length: depth }, (_, level) =>
    recording.call(snapshot.frame(level).call),
  );
  const upper = new Set(calls.slice(depth >> 1).map(({ name }) => name));
  // A callback in the circle is only the way that a function calls itself.
  const named = [...upper].filter((name) => !/^[(<]/.test(name));
  if (named.length > 1) return messages.endlessCircle(named.slice(0, 4).sort(), depth);
  const [name] = [...named, ...upper];
  const own = calls.filter((call) => call.name === name);
  const [before = [], after = []] = own.slice(-2).map(({ args }) => args);
  const isStill = after.length > 0 && after.every((value, i) => isSameScalar(value, before[i]));
  return messages.endlessRecursion(name, own.length) + (isStill ? messages.sameArguments : '');
}

const isSameScalar = (a: Value, b: Value): boolean => !isRef(a) && Object.is(a, b);

/**
 * Looks down the stack for a frame that kept coming back to the same lines in the second half
 * of the run. The first of those lines, in the lowest such frame, heads the loop that went on.
 */
function explainLength(recording: Recording): string {
  const { length } = recording;
  const snapshot = recording.at(length - 1);
  const stack = Array.from({ length: snapshot.depth }, (_, level) => snapshot.frame(level));
  const visits = new Map([null, ...stack.map(({ call }) => call)].map((call) => [call, new Map()]));
  for (let step = length >> 1; step < length; step++) {
    const lines = visits.get(recording.callAt(step));
    if (!lines) continue;
    const { line } = recording.positionAt(step);
    lines.set(line, (lines.get(line) ?? 0) + 1);
  }

  // In a search by recursion, each frame's loop goes round a few times and is not to blame.
  const recursive = stack.find(({ name }, i) => stack.findLastIndex((f) => f.name === name) > i);
  for (const lines of visits.values()) {
    const repeated = [...lines].filter(([, times]) => times >= (recursive ? 100 : MANY));
    if (repeated.length > 0)
      return messages.endlessLoop(Math.min(...repeated.map(([line]) => line)));
  }
  if (!recursive) return messages.stuck(snapshot.position.line);
  return messages.tooManyCalls(recursive.name, recording.callCount - recursive.call);
}
