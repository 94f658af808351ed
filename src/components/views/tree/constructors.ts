import type { Recording } from '../../../lib/trace/timeline.ts';
import { isRef } from '../../../lib/trace/values.ts';
import type { OwnCalls } from '../own-calls.ts';
import { NO_NODE } from './tree.ts';

const PYTHON_CONSTRUCTOR = /(^|\.)__(init|new|post_init)__$/;

/** The id of the object that a call has as `this` by its end, and that object's type. */
function receiverOf(recording: Recording, id: number): { id: number; typeName: string } | null {
  const { startStep, endStep, level } = recording.call(id);
  const snapshot = recording.at(endStep ?? startStep);
  const variables = level < snapshot.depth ? snapshot.frame(level).variables : [];
  const value = variables.find(({ name }) => name === 'this')?.value ?? snapshot.result;
  return isRef(value) ? snapshot.object(value) : null;
}

/** In JavaScript a constructor bears the name of what it makes, or of a class that that extends. */
function isConstructor(recording: Recording, id: number, known: Map<string, boolean>): boolean {
  const { name, parent } = recording.call(id);
  if (recording.language === 'python') return PYTHON_CONSTRUCTOR.test(name);
  const made = receiverOf(recording, id);
  if (made?.typeName === name) return true;
  if (!made || parent === null || !known.get(recording.call(parent).name)) return false;
  return /^\p{Lu}/u.test(name) && receiverOf(recording, parent)?.id === made.id;
}

/** Tells whether a call is a constructor's. A function is judged once, by the first call asked about. */
export function constructorTeller(recording: Recording): (id: number) => boolean {
  const known = new Map<string, boolean>();
  return (id) => {
    const { name } = recording.call(id);
    if (!known.has(name)) known.set(name, isConstructor(recording, id, known));
    return known.get(name) as boolean;
  };
}

export const isNameless = (recording: Recording, id: number): boolean =>
  /^\(anonymous\)$|<lambda>$/.test(recording.call(id).name);

/** A callback has no name, and is written inside the statement that waits for it, as in `forEach`. */
function findCallbacks(recording: Recording, { ids, parents }: OwnCalls): boolean[] {
  const known = new Map<string, boolean>();
  const found: boolean[] = [];
  for (const [node, id] of ids.entries()) {
    const parent = parents[node];
    // A nameless function that calls itself is a recursion, and no callback.
    found[node] =
      isNameless(recording, id) &&
      (parent === NO_NODE || found[parent] || !isNameless(recording, ids[parent]));
    if (!found[node]) continue;
    const { startStep, level } = recording.call(id);
    const { line } = recording.positionAt(startStep);
    const key = `${line} ${parent === NO_NODE ? '' : recording.call(ids[parent]).name}`;
    if (!known.has(key)) {
      const span = recording.workingAt(startStep, level - 1)?.span;
      known.set(key, !!span && span.line <= line && line <= span.endLine);
    }
    found[node] = known.get(key) as boolean;
  }
  return found;
}

/**
 * The same calls less the constructors and callbacks, each of which counts as part of its caller.
 * A constructor that calls anything else stays, since those calls must hang from it.
 */
export function withoutConstructors(recording: Recording, calls: OwnCalls): OwnCalls {
  const isMaking = constructorTeller(recording);
  const stays = calls.ids.map((id) => !isMaking(id));
  for (let node = stays.length - 1; node >= 0; node--) {
    if (stays[node] && calls.parents[node] !== NO_NODE) stays[calls.parents[node]] = true;
  }
  for (const [node, isCallback] of findCallbacks(recording, calls).entries()) {
    if (isCallback) stays[node] = false;
  }
  if (stays.every(Boolean)) return calls;

  const ids: number[] = [];
  const parents: number[] = [];
  const numbers = new Int32Array(stays.length);
  calls.ids.forEach((id, node) => {
    numbers[node] = numbers[calls.parents[node]] ?? NO_NODE;
    if (!stays[node]) return;
    parents.push(numbers[node]);
    numbers[node] = ids.push(id) - 1;
  });
  const numberOf = calls.numberOf.map((node) => numbers[node] ?? NO_NODE);
  return { ...calls, ids, parents, numberOf };
}
