// A search that keeps its state elsewhere makes calls that read alike, one for each choice that it tries.
import type { Recording, Variable } from '../../../lib/trace/timeline.ts';
import { isRef } from '../../../lib/trace/values.ts';

/** The share of the look-alikes that a variable must tell apart. */
const MOST = 0.75;
/** A few calls may read alike by chance, as two of `catalan(1)` do. */
const FEWEST_ALIKE = 0.2;
const MOST_NAMED = 3;

/** The plain variables of the call that made this one, if that is of the same function. */
export function callerLocals(recording: Recording, id: number): Variable[] {
  const { name, parent, level, startStep } = recording.call(id);
  if (parent === null || recording.call(parent).name !== name) return [];
  const { variables } = recording.at(startStep).frame(level - 1);
  return variables.filter(({ value, isParameter }) => !isParameter && !isRef(value));
}

/** The caller's variables that tell apart its calls with equal `labels`, as a loop's `col` does. */
export function findChoices(
  recording: Recording,
  ids: readonly number[],
  labels: readonly string[],
): string[] {
  const calls = ids
    .map((id, at) => {
      const { parent, startStep } = recording.call(id);
      // Calls on different lines are no turns of one loop, whatever has changed between them.
      const { line } = recording.positionAt(Math.max(0, startStep - 1));
      const locals = callerLocals(recording, id).map(
        ({ name, value }) => [name, String(value)] as const,
      );
      return { label: `${parent} ${line} ${labels[at]}`, locals: new Map(locals) };
    })
    .filter(({ locals }) => locals.size > 0);
  const kinds = (name: string): number => new Set(calls.map(({ locals }) => locals.get(name))).size;
  const alikeWith = (name = ''): number =>
    calls.length - new Set(calls.map(({ label, locals }) => `${label} ${locals.get(name)}`)).size;
  const names = [...new Set(calls.flatMap(({ locals }) => [...locals.keys()]))];
  // As in a sudoku's `solve()`, where only the cell and the digit say what a call is for.
  const varied = names.filter((name) => kinds(name) > 1);
  if (new Set(labels).size === 1 && varied.length <= MOST_NAMED) return varied;

  const alike = alikeWith();
  if (alike === 0 || alike < FEWEST_ALIKE * calls.length) return [];
  // A running total tells them apart too, but the choice is the variable that comes back to a value.
  return names
    .filter((name) => alikeWith(name) <= (1 - MOST) * alike)
    .sort((a, b) => alikeWith(a) - alikeWith(b) || kinds(a) - kinds(b))
    .slice(0, 1);
}
