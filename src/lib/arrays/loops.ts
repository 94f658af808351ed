// Follows loops such as `for ch in text`, which go through a string or an array with no index to point by.
import { countUpTo } from '../puzzles/story/count-up-to.ts';
import type { Recording } from '../trace/timeline.ts';
import { isRef } from '../trace/values.ts';
import { follow, functionAt } from './paths.ts';
import { LOOP_OVER, type Source } from './source.ts';

export interface Loop {
  /** The function that it is in. */
  readonly owner: string;
  readonly variable: string;
  readonly path: string;
  /** Some of the strings that it went through. */
  readonly texts: Set<string>;
  /** By call: the steps at which its head ran, and the index that each went on to. */
  readonly turns: Map<number | null, { readonly steps: number[]; readonly indices: number[] }>;
}

const MOST_STEPS = 50_000;
/** A cell holds one UTF-16 unit, and would split such a letter in two. */
const WIDE_LETTER = /[\ud800-\udfff]/;

export function findLoops(recording: Recording, source: Source, steps: readonly number[]): Loop[] {
  const loops = new Map<string, Loop>();
  for (const step of steps) {
    const position = recording.positionAt(step);
    const [, variable, path] = LOOP_OVER.exec(source.line(position)) ?? [];
    if (!path || recording.kindAt(step) !== 'statement') continue;
    const snapshot = recording.at(step);
    const value = follow(snapshot, snapshot.depth - 1, path)?.value;
    const isText = typeof value === 'string' && !WIDE_LETTER.test(value);
    if (!isText && !(isRef(value) && snapshot.object(value).shape === 'array')) continue;
    const key = `${position.line} ${position.file}`;
    const owner = functionAt(snapshot, snapshot.depth - 1);
    const loop = loops.get(key) ?? { owner, variable, path, texts: new Set(), turns: new Map() };
    loops.set(key, loop);
    if (isText) loop.texts.add(value);
  }

  for (let step = 0; loops.size > 0 && step < Math.min(recording.length, MOST_STEPS); step++) {
    const { line, file } = recording.positionAt(step);
    const loop = recording.kindAt(step) === 'statement' && loops.get(`${line} ${file}`);
    if (!loop) continue;
    const call = recording.callAt(step);
    const working = recording.workingAt(step, call === null ? -1 : recording.call(call).level);
    // Its body may be on the same line.
    if (!working || !/^for\b/.test(source.text(file, working.span))) continue;
    // Only the first turn works out what to go through.
    const isFirst = working.terms.some(({ terms }) => terms.length > 0);
    const turns = loop.turns.get(call) ?? { steps: [], indices: [] };
    loop.turns.set(call, turns);
    turns.steps.push(step);
    turns.indices.push(isFirst ? 0 : (turns.indices.at(-1) ?? Number.NaN) + 1);
  }
  return [...loops.values()];
}

/** For each variable of a call's loops, the loop that last set it by a step, and the index that it had reached. */
export function turnsAt(
  loops: readonly Loop[],
  call: number | null,
  step: number,
): { loop: Loop; index: number }[] {
  const turns = (step <= MOST_STEPS ? loops : []).flatMap((loop) => {
    const { steps = [], indices = [] } = loop.turns.get(call) ?? {};
    const at = countUpTo(steps, step - 1) - 1;
    return at < 0 ? [] : { loop, index: indices[at], step: steps[at] };
  });
  return turns.filter(
    (turn) =>
      !turns.some((later) => later.step > turn.step && later.loop.variable === turn.loop.variable),
  );
}
