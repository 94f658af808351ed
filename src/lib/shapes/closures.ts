// An inner function usually lasts only as long as the call that made it, and so do their variables.
import type { Store } from '../trace/store/store.ts';

/**
 * By scope, the step at which a call ended, for each function whose inner functions are called
 * while it runs and at no other time. A closure that is returned or kept for later is not such a one.
 */
export function endsWithHelpers(store: Store, until: number): Map<number, number> {
  const { calls, callEnds, scopes, routines } = store;
  const outers = routines.map(({ captures = [] }) => [...new Set(captures.map(([at]) => at))]);
  const shared = new Set(outers.flat());
  const runsUntil = new Map<number, number>();
  const [helped, outlived] = [new Set<number>(), new Set<number>()];
  const ends = new Map<number, number>();
  for (let call = 0, count = calls.start.countUpTo(until); call < count; call++) {
    const scope = calls.scope.get(call);
    const routine = scopes.routine.get(scope);
    const end = callEnds[call] || Infinity;
    for (const outer of outers[routine])
      (end <= (runsUntil.get(outer) ?? 0) ? helped : outlived).add(outer);
    if (!shared.has(routine)) continue;
    runsUntil.set(routine, Math.max(end, runsUntil.get(routine) ?? 0));
    ends.set(scope, end);
  }
  for (const scope of ends.keys()) {
    const routine = scopes.routine.get(scope);
    if (!helped.has(routine) || outlived.has(routine)) ends.delete(scope);
  }
  return ends;
}
