// Which variables a run uses as indices of an array, as `i` is in `table[i]`.

import { groupBy } from '../../common/collections.ts';
import type { Term } from '../../trace/terms.ts';
import type { Variable } from '../../trace/timeline.ts';
import { isRef } from '../../trace/values.ts';
import type { Life } from '../history.ts';
import { scopesOf } from '../tags.ts';
import type { Run } from './labels.ts';

const STEPS_SEARCHED = 20_000;
/** A line may be about another array at first, as a helper's is. */
const VISITS_READ = 8;

/** Their names, by slot. */
export function findIndices(run: Run, array: Life): Map<number, string> {
  const found = [...writtenAsIndices(run, array), ...heldAsIndices(run, array)];
  return new Map(found.map((variable) => [slotOf(run, variable), variable.name]));
}

const slotOf = ({ history }: Run, { place }: Variable): number =>
  place.kind === 'variable' ? history.variables.slotOf(place.scope) : -1;

function lineAt({ recording }: Run, step: number): string {
  const { file, line } = recording.positionAt(step);
  return `${file} ${line}`;
}

/** What stands between the array's brackets in the statement at a step. */
function indicesAt({ recording }: Run, array: Life, step: number): Term[] {
  const search = ({ kind, terms }: Term): Term[] => {
    const [within, index] = terms;
    const isIt = kind === 'index' && isRef(within?.value) && within.value.ref === array.id;
    return [...(isIt && index ? [index] : []), ...terms.flatMap(search)];
  };
  return recording.workingAt(step, recording.at(step).depth - 1)?.terms.flatMap(search) ?? [];
}

function writtenAsIndices(run: Run, array: Life): Variable[] {
  const { history, recording } = run;
  const end = Math.min(array.end, history.until, array.start + STEPS_SEARCHED);
  const steps = Array.from({ length: end - array.start }, (_, at) => array.start + at);
  return [...groupBy(steps, (step) => lineAt(run, step)).values()]
    .flatMap((visits) => visits.slice(0, VISITS_READ))
    .flatMap((step) =>
      indicesAt(run, array, step).flatMap(({ name }) => {
        const snapshot = recording.at(step);
        const variables = [...scopesOf(snapshot)[0], ...snapshot.globals];
        return variables.find((variable) => variable.name === name) ?? [];
      }),
    );
}

/**
 * The start of `for (at = table[i]; …)` has no terms. There the index is the innermost variable
 * that always holds the one that is read, if that is not always the same.
 */
function heldAsIndices(run: Run, array: Life): Variable[] {
  // What a line reads is seen at the step after it.
  const reads = run.history.uses
    .filter(({ object, step }) => object === array.id && step > 0)
    .map(({ step, value }) => ({ step: step - 1, value }));
  return [...groupBy(reads, ({ step }) => lineAt(run, step)).values()].flatMap((all) => {
    const some = all.slice(0, 4 * VISITS_READ);
    const isVaried = some.some(({ value }) => value !== some[0].value);
    if (!isVaried || indicesAt(run, array, some[0].step).length > 0) return [];
    const [first, ...rest] = some.map(({ step, value }) =>
      scopesOf(run.recording.at(step))[0].filter((variable) => variable.value === value),
    );
    const isAlways = ({ name }: Variable): boolean =>
      rest.every((others) => others.some((other) => other.name === name));
    return first.findLast(isAlways) ?? [];
  });
}
