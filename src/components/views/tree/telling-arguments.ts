import { begunAt } from '../../../lib/trace/begun-at.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';
import { type Moment, momentAt } from '../moment.ts';
import { findChoices } from './choices.ts';

/**
 * What an argument does for a label. One that `tells` calls apart is always shown. One that is the
 * `same` in all, and short, is shown where there is room. A `bulky` one is an ellipsis, and an
 * `idle` one, such as a turtle or the only `self`, is left out.
 */
export type Use = 'tells' | 'same' | 'bulky' | 'idle';

/** What a call was given, with the object that a method was called on put first. */
export interface Given {
  readonly moment: Moment;
  readonly values: readonly Value[];
  readonly isMethod: boolean;
}

export const MOST_ARGUMENTS = 8;
const SHORT = 8;
/** A shared list, such as the path of a search, is worth showing only while it is this short. */
export const LONGEST_SHARED = 28;

export function givenTo(recording: Recording, id: number): Given {
  const call = recording.call(id);
  const { args, startStep, level } = call;
  const moment = momentAt(recording, startStep);
  const { variables } = moment.snapshot.frame(level);
  const later = begunAt(recording, call).frame(level).variables;
  const receiver = later.find(({ name }) => name === 'this');
  const values = receiver ? [receiver.value, ...args] : args;
  const isMethod = !!receiver || ['self', 'cls'].includes(variables[0]?.name);
  return { moment, values: values.slice(0, MOST_ARGUMENTS), isMethod };
}

const keyOf = (value: Value): string =>
  isRef(value) ? `#${value.ref}` : `${typeof value}${value}`;

/** A list that grows and shrinks from call to call is the path of a search. */
function isPath(calls: readonly Given[], at: number): boolean {
  const sizes = calls.map(({ moment, values }) => {
    const value = values[at];
    const object = isRef(value) && moment.snapshot.object(value);
    return object && object.shape === 'array' ? object.size : Number.NaN;
  });
  const changes = sizes.slice(1).map((size, row) => size - sizes[row]);
  return changes.some((change) => change > 0) && changes.some((change) => change < 0);
}

/** What tells one function's calls apart. */
export interface Telling {
  /** For each argument. */
  readonly uses: readonly Use[];
  /** The names of the caller's variables that do, where no argument can. */
  readonly choices: readonly string[];
}

/** Judged from some of the function's calls. */
export function tellingOf(recording: Recording, ids: readonly number[]): Telling {
  const calls = ids.map((id) => givenTo(recording, id));
  const count = Math.max(...calls.map(({ values }) => values.length));
  const texts = Array.from({ length: count }, (_, at) =>
    calls.map(({ moment, values }) => moment.show(values[at], LONGEST_SHARED)),
  );
  const [first] = calls;

  const uses = texts.map((column, at): Use => {
    const value = first.values[at];
    const object = isRef(value) ? first.moment.snapshot.object(value) : null;
    const isShared = calls.every(({ values }) => keyOf(values[at]) === keyOf(value));
    const readsAlike = column.every((text) => text === column[0]);
    const isShort = column.every((text) => text.length <= SHORT);
    if (object?.shape === 'opaque' && object.typeName === 'Turtle') return 'idle';
    // Only a node, which has a short name, says which object a method was called on.
    if (at === 0 && first.isMethod) return column[0].startsWith('‹') ? 'tells' : 'idle';
    if (calls.length === 1) return object?.shape === 'function' ? 'bulky' : 'tells';
    if (!isShared && !readsAlike) return 'tells';
    if (isPath(calls, at) && !column.join().includes('…')) return 'tells';
    return isShort && readsAlike ? 'same' : 'bulky';
  });

  // Calls from one caller that would read alike are told apart by a list that they all share.
  const distinct = (extra: number): number => {
    const columns = texts.filter((_, at) => uses[at] === 'tells' || at === extra);
    const labels = ids.map((id, row) => [
      recording.call(id).parent,
      ...columns.map((each) => each[row]),
    ]);
    return new Set(labels.map((label) => label.join('\0'))).size;
  };
  const plain = distinct(-1);
  const [best] = texts
    .map((column, at) => ({ at, gain: distinct(at) - plain, text: column.join('') }))
    .filter(({ at, gain, text }) => uses[at] === 'bulky' && gain > 0 && !text.includes('…'))
    .sort((a, b) => b.gain - a.gain || a.text.length - b.text.length);
  function choicesLeft(): string[] {
    const shown = texts.filter((_, at) => uses[at] === 'tells');
    const labels = ids.map((_, row) => shown.map((column) => column[row]).join('\0'));
    return findChoices(recording, ids, labels);
  }
  // A row of flags shows that a choice was made, but the choice itself is easier to read.
  const isFlags = best && /^[[\], ]*((true|false)[[\], ]*)+$/i.test(texts[best.at][0]);
  const isTelling = best && (best.gain >= ids.length / 5 || !uses.includes('tells'));
  const preferred = isTelling && isFlags ? choicesLeft() : [];
  if (isTelling && preferred.length === 0) uses[best.at] = 'tells';
  return {
    // Where nothing differs, what the calls share is all that there is to say.
    uses: uses.includes('tells') ? uses : uses.map((use) => (use === 'same' ? 'tells' : use)),
    choices: preferred.length > 0 ? preferred : choicesLeft(),
  };
}
