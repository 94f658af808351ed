import type { Story } from '../../../lib/puzzles/story/story.ts';
import type { Call, Recording } from '../../../lib/trace/timeline.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';
import { isResult, momentAt, showCall } from '../moment.ts';
import { type OwnCalls, ownCalls } from '../own-calls.ts';
import { shortCall } from '../short-call.ts';
import { changeTeller, readsTeller } from './change-teller.ts';
import { buildTree, NO_NODE, type Tree, type TreeNode } from './tree.ts';

/** The recursion tree of a recording, as far as it had grown. */
export function callTree(
  recording: Recording,
  { ids: calls, parents, numberOf }: OwnCalls = ownCalls(recording),
  story?: Story<unknown>,
): Tree {
  const { language } = recording;
  const repeats = story ? new Set<number>() : repeatedCalls(recording, calls);
  const nameOf = (node: number): string => recording.call(calls[node]).name;
  const recurses = calls.some((_, node) => {
    let above = parents[node];
    while (above !== NO_NODE && nameOf(above) !== nameOf(node)) above = parents[above];
    return above !== NO_NODE;
  });

  function describe(node: number): TreeNode {
    const { id, name, args, startStep, endStep, result, threw } = recording.call(calls[node]);
    const at = (step: number) => momentAt(recording, step, { nameOf: story?.nameOf });
    const start = at(startStep);
    const hasResult = endStep !== null && !threw && isResult(result, language);
    const isDead = story?.fateOfCall(id) === 'dead';
    // A puzzle's labels tell apart the calls of one function; different functions need their names.
    const plainArgs = args.filter((arg) => !isRef(arg));
    const label =
      story && !recurses
        ? showCall(start, name, plainArgs, 22).replaceAll(', ', ',').replace('()', '')
        : story?.labelOfCall(id);
    // A recursion from one array to another, such as a sort, is drawn as its arrays alone.
    const isArray = (value: Value, step: number): boolean =>
      isRef(value) && recording.at(step).object(value).shape === 'array';
    const isBare =
      recurses &&
      name === nameOf(0) &&
      args.length === 1 &&
      isArray(args[0], startStep) &&
      isArray(result, endStep ?? startStep);
    const tight = (value: Value, step: number): string =>
      at(step)
        .show(value, isBare ? 26 : 20)
        .replaceAll(', ', ',');
    return {
      label:
        label ?? (story ? name : isBare ? tight(args[0], startStep) : shortCall(recording, id)),
      title: showCall(start, name, args, 80),
      startStep,
      endStep,
      // A puzzle's tree shows success and failure by its colours and shapes.
      result: hasResult && !(story && recurses) ? tight(result, endStep) : '',
      mark: threw ? 'threw' : isDead ? 'dead' : repeats.has(id) ? 'repeat' : undefined,
    };
  }

  const tree = buildTree(recurses ? 'recursion' : 'calls', parents, describe, (step) => {
    return numberOf[recording.callAt(step) ?? -1] ?? NO_NODE;
  });
  return { ...tree, hasRepeats: repeats.size > 0 };
}

/** Calls that were given what an earlier call was given, and gave back the same. */
function repeatedCalls(recording: Recording, calls: readonly number[]): Set<number> {
  const firsts = new Map<string, Call>();
  const repeats = new Set<number>();
  const hasChanged = changeTeller(recording);
  const readBy = readsTeller(recording);
  for (const id of calls) {
    const call = recording.call(id);
    const { name, args, result, startStep, threw } = call;
    if (threw || args.length === 0 || !isResult(result, recording.language)) continue;
    const values = [result, ...args].map((value) =>
      isRef(value) ? `#${value.ref}` : `${typeof value} ${value}`,
    );
    const key = `${name}\0${values.join('\0')}`;
    const first = firsts.get(key);
    // A wrapper and the function in it may both have no name. The inner call repeats nothing.
    if (first && (first.endStep ?? startStep) >= startStep) continue;
    const isRepeat =
      first &&
      !hasChanged(args, first.startStep, startStep) &&
      !hasChanged(readBy(first), first.endStep ?? startStep, startStep);
    // A getter that is given only `self` does no work that a memo would save.
    const isGetter = (): boolean =>
      args.length === 1 &&
      call.endStep === startStep + 2 &&
      recording.at(startStep).frame(call.level).variables[0].name === 'self';
    if (!isRepeat) firsts.set(key, call);
    else if (!isGetter()) repeats.add(id);
  }
  return repeats;
}
