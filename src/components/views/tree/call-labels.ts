import { pathTo } from '../../../lib/arrays/paths.ts';
import { sameValue } from '../../../lib/puzzles/story/values.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';
import { isResult, momentAt } from '../moment.ts';
import type { OwnCalls } from '../own-calls.ts';
import { clip } from '../words.ts';
import { callerLocals } from './choices.ts';
import { constructorTeller } from './constructors.ts';
import type { Labeller } from './layout-tree.ts';
import { givenTo, LONGEST_SHARED, type Telling, tellingOf } from './telling-arguments.ts';

/**
 * How much a label says. From `full`, each gives up one thing more: the spaces in lists and the
 * arguments that never change; one line; the name of a function that called itself; the arguments of
 * the helpers that such a function calls; long values.
 */
export const WORDINGS = ['full', 'tight', 'twoLines', 'nameless', 'bareHelpers', 'brief'] as const;
export type Wording = (typeof WORDINGS)[number];

const CALLS_SEARCHED = 20_000;
const CALLS_COMPARED = 150;
const LONGEST_NAME = 24;
/** The most steps from a helper's return to its caller's, where the caller only hands its result on. */
const PASSING_STEPS = 2;
/** In characters: all of a call's arguments, and a result. */
const ROOM = { arguments: 64, value: 36, brief: 12 };

/** A search gives this back for each way that fails, and in full it would set the gaps of the tree. */
const INFINITE = /^(-?)(inf|Infinity)$/;

/** Takes out the spaces after commas, but not those inside a string. */
const squeezed = (text: string): string =>
  text.replace(/((['"])(?:\\.|[^\\])*?\2)|([,:]) /g, '$1$3');

/** A list of nothing but booleans has a letter for each: `[T, F]`, and `[TF]` once it is squeezed. */
const lettered = (text: string): string =>
  /^\[((true|false),? ?){2,}\]$/i.test(text)
    ? text.replace(/(\w)\w+(,(?! ))?/g, '$1').toUpperCase()
    : text;

const initialOf = (name: string): string => /\p{L}/u.exec(name.split('.').pop() ?? '')?.[0] ?? 'ƒ';

/** Labels that spend their room on what differs between the calls of each function. */
export function callLabels(
  recording: Recording,
  { ids, parents }: OwnCalls,
): (wording: Wording) => Labeller {
  const callsOf = new Map<string, number[]>();
  for (const id of ids.slice(0, CALLS_SEARCHED)) {
    const { name } = recording.call(id);
    if (!callsOf.has(name)) callsOf.set(name, []);
    callsOf.get(name)?.push(id);
  }
  const known = new Map<string, Telling>();
  function tellingIn(name: string, id: number): Telling {
    if (!known.has(name)) {
      // The first calls show what siblings share, and the rest what changes only later.
      const all = callsOf.get(name) ?? [id];
      const stride = Math.ceil(all.length / CALLS_COMPARED);
      const some = all.filter((_, at) => at < CALLS_COMPARED || at % stride === 0);
      known.set(name, tellingOf(recording, some));
    }
    return known.get(name) as Telling;
  }

  const isMaking = constructorTeller(recording);
  const nameOf = (node: number): string => (node < 0 ? '' : recording.call(ids[node]).name);
  const recursive = new Set<string>();
  for (let node = 0; node < Math.min(ids.length, CALLS_SEARCHED); node++) {
    if (nameOf(node) === nameOf(parents[node])) recursive.add(nameOf(node));
  }

  const hasRival = (name: string): boolean =>
    [...recursive].some((other) => other !== name && initialOf(other) === initialOf(name));

  return (wording) => (node) => {
    const reaches = (other: Wording): boolean =>
      WORDINGS.indexOf(wording) >= WORDINGS.indexOf(other);
    const { id, name, level, endStep, result, threw } = recording.call(ids[node]);
    const { moment, values, isMethod } = givenTo(recording, id);
    const { uses: given, choices } = tellingIn(name, id);
    const uses = values.map((_, at) => given[at] ?? 'tells');
    const share = ROOM.arguments / Math.max(1, uses.filter((use) => use === 'tells').length);
    const room = reaches('brief') ? ROOM.brief : Math.min(ROOM.value, Math.floor(share));
    const spell = reaches('tight') ? squeezed : String;
    function textOf(value: Value): string {
      const whole = spell(moment.show(value, LONGEST_SHARED, true));
      // The caller's name for an object says more than its first field, unless that tells calls apart.
      const isVague = whole === '{…}' || (callsOf.get(name)?.length === 1 && /^\{.*…/.test(whole));
      const known = isVague && pathTo(moment.snapshot, level - 1, value);
      if (known) return known;
      return lettered(whole) === whole ? spell(moment.show(value, room, true)) : lettered(whole);
    }

    const handed = parents[node] < 0 ? [] : recording.call(ids[parents[node]]).args;
    const texts = values.map((value, at) => {
      if (uses[at] === 'idle') return '';
      const isShown = uses[at] === 'tells' || (uses[at] === 'same' && !reaches('tight'));
      const text = isShown ? textOf(value) : '…';
      // Part of a large object says nothing where the caller's label has the same object.
      const isHandedOn = isRef(value) && handed.some((other) => sameValue(other, value));
      return isHandedOn && text.includes('…') ? '…' : text;
    });
    const self = isMethod && texts.shift();
    // What a constructor is making has no name yet.
    const receiver = !isMaking(id) && self;
    const args = texts.filter((text, at) => text && !(text === '…' && texts[at - 1] === '…'));
    // Python's constructors all have one name, so each goes by its class.
    const [made] = values;
    const isInit = name === '__init__' && isRef(made) && nameOf(parents[node]) !== name;
    const called = isInit ? moment.snapshot.object(made).typeName : name;
    const short = clip(called.replace('(anonymous)', 'ƒ'), LONGEST_NAME);
    const own = short.split('.').pop() ?? short;
    const head = receiver ? `${receiver}.${own}` : short;
    const list = args.join(reaches('twoLines') ? ',' : ', ');
    const telling = [receiver, ...args].filter((text) => text && text !== '…').join(',');
    const isRepeated = nameOf(parents[node]) === name;
    const isHelper = !recursive.has(name) && recursive.has(nameOf(parents[node]));

    let lines = reaches('twoLines') && list ? [head, `(${list})`] : [`${head}(${list})`];
    // A lone number would be taken for a result, so it keeps an initial, as on a blackboard.
    const isNumber = /^-?[\d.]+$/.test(telling);
    if (reaches('nameless') && isRepeated && telling)
      lines = [isNumber ? `${hasRival(name) ? own : initialOf(name)}(${telling})` : telling];
    if (reaches('bareHelpers')) lines = [isHelper ? own : lines.join('')];
    const reason = (choices.length > 0 ? callerLocals(recording, id) : [])
      .filter((each) => choices.includes(each.name))
      .map((each) => `${each.name}=${moment.show(each.value, ROOM.brief, true)}`)
      .join(' ');
    const isStacked = reaches('twoLines') && !reaches('bareHelpers');
    if (reason) lines = isStacked ? [`${reason}:`, lines.join('')] : [`${reason}: ${lines[0]}`];
    // In `return merge(left, right)` the caller's own result says it again.
    const caller = isHelper && reaches('bareHelpers') && recording.call(ids[parents[node]]);
    const isLast = caller && (caller.endStep ?? Infinity) - (endStep ?? 0) <= PASSING_STEPS;
    const isPassedOn = isLast && sameValue(result, caller.result);
    const hasResult =
      endStep !== null && !threw && !isPassedOn && isResult(result, recording.language);
    const resultRoom = reaches('brief') ? ROOM.brief : ROOM.value;
    return {
      lines,
      result: hasResult
        ? squeezed(momentAt(recording, endStep).show(result, resultRoom, true)).replace(
            INFINITE,
            '$1∞',
          )
        : '',
    };
  };
}
