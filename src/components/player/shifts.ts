import { sameValue } from '../../lib/puzzles/story/values.ts';
import type { Change } from '../../lib/trace/timeline.ts';

/** Whether a cell's change passes a value to or from the next cell, as an array shrinks or grows. */
function isShift(one: Change | undefined, next: Change, isRemoval: boolean): boolean {
  const [here, there] = [one?.place, next.place];
  return (
    one?.kind === 'set' &&
    here?.kind === 'cell' &&
    there.kind === 'cell' &&
    here.object === there.object &&
    typeof here.key === 'number' &&
    (isRemoval ? sameValue(one.after, next.before) : sameValue(one.before, next.after))
  );
}

/** To take from the middle of an array, or add to it, changes every later cell. This makes it one change. */
export function withoutShifts(changes: readonly Change[]): Change[] {
  const kept: Change[] = [];
  for (const change of changes) {
    const { kind } = change;
    let first = change;
    while (kind !== 'set' && isShift(kept.at(-1), first, kind === 'remove'))
      first = kept.pop() as Change;
    kept.push(first === change ? change : { ...first, kind });
  }
  return kept;
}
