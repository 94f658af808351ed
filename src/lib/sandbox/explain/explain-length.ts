import { LANGUAGES } from '../../languages/languages.ts';
import type { Position } from '../../trace/run.ts';
import type { Recording } from '../../trace/timeline.ts';
import { messages } from './messages.ts';
import { repeatedCall } from './repeated-call.ts';
import { comesRound, type StoppedRun } from './same-state.ts';

/** Fewer rounds than these are not what a run was stopped for. A search's loops go round a few times. */
const MANY_ROUNDS = { plain: 4, inRecursion: 100 };
const ROUNDS_WEIGHED = 50;
const CALLS_WEIGHED = 500;

const TESTS_EACH_ROUND = /\b(while|do)\b|\bfor\s*\([^;]*;/;
/** Such a loop's place among its items is not in the trace. */
const TAKES_ITEMS = /\bfor\b[^;]*\b(of|in)\b/;

const SCHEDULES = /\b(set(Interval|Timeout|Immediate)|nextTick|queueMicrotask|await)\b|\.then\(/;

/** Somewhere that a frame has stood, with how often, and the last step at which it did. */
interface Visits {
  readonly site: number;
  readonly position: Position;
  times: number;
  last: number;
}

/**
 * Looks down the stack for a frame that kept coming back to the same places in the second half
 * of the run. The first of those, in the lowest such frame, heads the loop that went on.
 */
export function explainLength(run: StoppedRun): string {
  const { recording } = run;
  const { length } = recording;
  const snapshot = recording.at(length - 1);
  const stack = Array.from({ length: snapshot.depth }, (_, level) => snapshot.frame(level));
  const frames = new Map(
    [null, ...stack.map(({ call }) => call)].map((call) => [call, new Map<number, Visits>()]),
  );
  for (let step = length >> 1; step < length; step++) {
    const sites = frames.get(recording.callAt(step));
    if (!sites) continue;
    const site = recording.siteAt(step);
    const visits = sites.get(site) ?? {
      site,
      position: recording.positionAt(step),
      times: 0,
      last: 0,
    };
    visits.times++;
    visits.last = step;
    sites.set(site, visits);
  }

  const recursive = stack.find(({ name }, i) => stack.findLastIndex((f) => f.name === name) > i);
  const many = recursive ? MANY_ROUNDS.inRecursion : MANY_ROUNDS.plain;
  for (const sites of frames.values()) {
    const [head] = [...sites.values()]
      .filter(({ times }) => times >= many)
      .sort((a, b) => a.position.line - b.position.line || a.site - b.site);
    if (head)
      return (isEndless(run, head) ? messages.endlessLoop : messages.longLoop)(head.position.line);
  }
  if (!recursive) return explainCallbacks(run) ?? messages.stuck(snapshot.position.line);
  const repeated = answeredAgain(recording, recursive.name);
  return (
    messages.tooManyCalls(recursive.name, recording.callCount - recursive.call) +
    (repeated ? messages.askedAgain(repeated) : '')
  );
}

/** The top level has made no step for half the run, and call after call has come from a timer or a promise. */
function explainCallbacks({ recording, files }: StoppedRun): string | null {
  if (!files.some(({ text }) => SCHEDULES.test(text))) return null;
  let calls = 0;
  let latest = 0;
  for (let step = recording.length >> 1; step < recording.length; step++) {
    const call = recording.callAt(step);
    if (call === null) return null;
    if (recording.kindAt(step) !== 'call' || recording.kindAt(step - 1) !== 'return') continue;
    if (calls < MANY_ROUNDS.inRecursion && recording.call(call).level === 0) {
      calls++;
      latest = step;
    }
  }
  if (calls < MANY_ROUNDS.inRecursion) return null;
  return messages.calledBack(recording.positionAt(latest).line);
}

function isEndless(run: StoppedRun, { site, position, last }: Visits): boolean {
  const { recording, files } = run;
  const text = files.find(({ name }) => name === position.file)?.text ?? '';
  const source = text.split(/\r\n?|\n/)[position.line - 1] ?? '';
  if (!TESTS_EACH_ROUND.test(source) || TAKES_ITEMS.test(source)) return false;

  const call = recording.callAt(last);
  const rounds: number[] = [];
  for (let step = last - 1; step >= 0 && rounds.length < ROUNDS_WEIGHED; step--) {
    if (recording.callAt(step) !== call) continue;
    if (recording.siteAt(step) === site) rounds.push(step);
    // Any earlier rounds belong to another turn of a loop around this one.
    else if (recording.positionAt(step).line < position.line) break;
  }
  // A loop that was left and never came round again is not where the run was stuck.
  const isStillGoing = recording.length - last <= last - (rounds.at(-1) ?? last);
  return isStillGoing && comesRound(run, rounds, last);
}

/** A question that a function answered twice by calling itself, which a memo would save. */
function answeredAgain(recording: Recording, name: string): string | null {
  const { callCount, language } = recording;
  const count = Math.min(callCount, CALLS_WEIGHED);
  const calls = Array.from({ length: count }, (_, i) => recording.call(callCount - 1 - i)).filter(
    (call) => call.name === name,
  );
  const callers = new Set(calls.map(({ parent }) => parent));
  const { nothing } = LANGUAGES[language].values;
  const answered = calls.filter(
    ({ id, result }) => callers.has(id) && (result ?? nothing) !== nothing,
  );
  return repeatedCall(recording, answered);
}
