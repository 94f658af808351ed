import { sameValue } from '../../lib/puzzles/story/values.ts';
import type { Position } from '../../lib/trace/run.ts';
import type { Span } from '../../lib/trace/terms.ts';
import type { Change, Recording } from '../../lib/trace/timeline.ts';
import { isRef } from '../../lib/trace/values.ts';
import type { Lines } from '../views/line/read-lines.ts';
import {
  dialects,
  isResult,
  type Moment,
  momentAt,
  placeKey,
  showCall,
  variablesInReach,
} from '../views/moment.ts';
import { nameEntry, nameObject } from '../views/name-object.ts';
import { clip } from '../views/words.ts';
import { explainStep } from './explain.ts';
import { narration as say } from './messages.ts';
import { withoutShifts } from './shifts.ts';

export interface Scene {
  readonly recording: Recording;
  readonly moment: Moment;
  readonly lines: Lines;
  readonly step: number;
  /** The step before this one, as the reader saw it; -1 at the start. */
  readonly before: number;
  readonly isFrameless?: boolean;
  sourceOf(position: Position): string;
}

const CHANGES_TOLD = 2;
const CHANGES_WEIGHED = 50;
/** What fits on a phone's three lines. */
const MOST_CHARACTERS = 118;
const CODE_LENGTHS = [66, 44];

/** The first of some ways to say a thing that is short enough, or else the last. */
const firstToFit = (...ways: string[]): string =>
  ways.find((way) => way.replaceAll('`', '').length <= MOST_CHARACTERS) ?? ways[ways.length - 1];

/** One plain sentence for a step of any program. */
export function narrate(scene: Scene): string {
  const { moment, recording, before, isFrameless = false } = scene;
  const { snapshot, language, show, lineOf } = moment;
  const { kind, depth, position, result } = snapshot;
  const frame = (fromTop: number) => (depth > fromTop ? snapshot.frame(depth - 1 - fromTop) : null);
  const [top, below] = [frame(0), frame(1)];
  const args = top ? recording.call(top.call).args : [];
  // Only a node, which has a short name, is worth telling as a method's `self`.
  const skipsSelf = top?.variables[0]?.name === 'self' && show(args[0])[0] !== '‹';
  const dialect = dialects[language];
  // A struct that is passed whole may be pointed at later, and would then read as a pointer.
  const passed =
    dialect && top
      ? momentAt(recording, recording.call(top.call).startStep, { nameOf: moment.nameOf })
      : moment;
  const call = top ? showCall(passed, top.name, args.slice(Number(skipsSelf)), 32) : '';
  const given = isResult(result, language) ? show(result, 28, true) : '';
  const { tests, value, endsInTest } = explainStep(scene);

  const outside = describeOutsideRead(moment);
  if (outside) return outside + (tests.length > 0 ? ` ${tests.join(', ')}.` : '');
  const own = dialect?.tellChanges(moment, recording, before, scene.lines);
  if (kind === 'end') return say.after(tests, say.ended(given));
  if (kind === 'call' && top && recording.call(top.call).isResumed)
    return say.after(tests, say.resumes(call));
  if (moment.pauses) return say.after(tests, say.pauses(call, lineOf(position), given));
  if (kind === 'call') {
    const calls = (isBrief: boolean) => say.because(tests, say.calls(below?.name, call, isBrief));
    return firstToFit(calls(isFrameless), calls(true));
  }
  const earlier = before < 0 ? null : recording.at(before);
  const changes = (own ?? describeChanges(scene)).filter((told) => !tests[0]?.startsWith(told));
  const printed = snapshot.output.slice(earlier?.output.length).trim();
  if (printed) changes.unshift(say.printed(clip(printed.slice(0, 99).replace(/\s+/g, ' '), 36)));
  const inOrder = (done: string[]) => (endsInTest ? [...done, ...tests] : [...tests, ...done]);
  if (kind === 'return') {
    const line = below && lineOf(below.position);
    const reasons = value && !position.isEnd ? [...tests, value] : tests;
    const ends = (name: string, isBrief: boolean, told = 0): string => {
      const gives = position.isEnd ? say.reachesEnd(name, show(result)) : say.returns(name, given);
      return say.because(reasons.slice(told), gives + say.carriesOn(line, isBrief));
    };
    // A function's last statement has no step after it but this one.
    const done =
      changes.length > 0 ? [say.andThen(inOrder(changes), ends(call, true, tests.length))] : [];
    return firstToFit(
      ...done,
      ends(call, isFrameless),
      ends(call, true),
      ends(`${top?.name}(…)`, true),
    );
  }
  if (kind === 'throw') {
    // Where a figure calls a function itself, the top level has no line of its own to blame.
    const { outcome } = recording;
    const origin = !top && outcome?.status === 'error' && outcome.problem.position;
    return say.after(tests, say.throws(top?.name, lineOf(origin || position)));
  }

  if (dialect && recording.outcome?.status === 'done' && scene.step === recording.length - 1)
    return dialect.exited;

  const isBack = !printed && earlier?.kind === 'return' && earlier.depth > depth;
  const back = isBack ? [top ? say.backIn(call) : say.backAtTop] : [];
  // Storing its value is the last thing that a statement does.
  const worked = changes.map((told, at) =>
    value && at === changes.length - 1 ? say.so(value, told) : told,
  );
  const line = lineOf(position);
  const bare = say.runs(line, '');
  return firstToFit(
    ...[...describeLine(scene, line), bare].map((coming) =>
      say.next([...back, ...inOrder(worked)], coming),
    ),
    say.next(inOrder(worked), bare),
    say.next(inOrder(changes), bare),
  );
}

export function describeOutsideRead(moment: Moment): string | null {
  const read = moment.reads.find(({ inBounds }) => !inBounds);
  if (!read) return null;
  const name = nameObject(moment, read.object) ?? say.anArray;
  return say.outside(name, read.index, moment.snapshot.object({ ref: read.object }).size);
}

function describeChanges({ moment, recording, before, sourceOf }: Scene): string[] {
  const { snapshot, show } = moment;
  const ran = before >= 0 && recording.workingAt(before, snapshot.depth - 1);
  const code = ran ? sourceOf({ file: ran.file, line: ran.span.line }) : '';
  // What a line changes goes by its first name there, as in `a[i] = b[i]` and `x = a.pop()`.
  const words = code.split(/[^$\w\p{L}]+/u);
  const changes = withoutShifts(moment.changes);
  const inReach = new Set(variablesInReach(snapshot).map(({ place }) => placeKey(place)));
  const named = new Set(
    changes
      .slice(-CHANGES_WEIGHED)
      .map(
        ({ place, kind, after }) =>
          kind === 'add' &&
          place.kind === 'variable' &&
          inReach.has(placeKey(place)) &&
          isRef(after) &&
          after.ref,
      ),
  );

  function describe({ place, kind, before, after }: Change): string | null {
    if (place.kind === 'variable') {
      const isFunction = isRef(after) && snapshot.object(after).shape === 'function';
      // A method is given `this` with its call, though the trace has it a step later.
      if (place.name === 'this') return null;
      // Python's `items += more` changes the list, and gives the name the same one again.
      if (isRef(after) && sameValue(before, after)) return null;
      if (kind === 'remove' || isFunction || !inReach.has(placeKey(place))) return null;
      return (kind === 'add' ? say.is : say.isNow)(place.name, show(after, 24));
    }
    // The whole of an object is told as it is given its name, which covers how it was filled.
    const nameFrom = (word?: string) => nameObject(moment, place.object, word);
    const owner = !named.has(place.object) && nameFrom(words.find(nameFrom));
    if (!owner) return null;
    const object = snapshot.object({ ref: place.object });
    // To tell the cells of a sort, or of a heap that is mended, one by one would not say what happened.
    const own = [...latest.values()].filter(
      (each) => each.place.kind === 'cell' && each.place.object === object.id,
    );
    const isMany = own.length > CHANGES_TOLD || own.some((each) => each.kind !== kind);
    if (object.shape === 'array' && isMany && changes.length <= CHANGES_WEIGHED)
      return own[0].place === place ? say.isNow(owner, show({ ref: object.id }, 32)) : null;
    const isKeyed = object.shape !== 'array' && object.shape !== 'set';
    if (kind === 'remove') return say.removed(show(isKeyed ? place.key : before, 24), owner);
    if (kind === 'add' && !isKeyed && !/\] ?=[^=]/.test(code))
      return say.added(show(after, 24), owner);
    return say.isNow(nameEntry(moment, owner, object, place.key), show(after, 24));
  }

  // Only the last change to a place still holds.
  const latest = new Map(
    changes.slice(-CHANGES_WEIGHED).map((each) => [placeKey(each.place), each]),
  );
  const told = [...latest.values()].flatMap((change) => describe(change) ?? []);
  const untold = Math.max(0, changes.length - CHANGES_WEIGHED) + told.length - CHANGES_TOLD;
  return untold > 1 && told.length > 0
    ? [...told.slice(0, CHANGES_TOLD), say.manyChanged(untold)]
    : told;
}

/** The line that comes next, with as much of its code as may fit, and with less. */
function describeLine({ recording, moment, lines, step, sourceOf }: Scene, line: number): string[] {
  const { depth, position } = moment.snapshot;
  const working = recording.workingAt(step, depth - 1);
  const written = (span: Span): string => lines.writerOf(position.file).written(span);
  const code = (working ? written(working.span) : sourceOf(position)).trim().replace(/;$/, '');
  if (/^(async )?for\b/.test(code)) return [say.loops(line)];
  const test = working?.role === 'test' && working.terms.at(-1);
  return CODE_LENGTHS.map((most) =>
    test ? say.asks(line, clip(written(test.span), most)) : say.runs(line, clip(code, most)),
  );
}
