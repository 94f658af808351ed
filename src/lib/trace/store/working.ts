import type { Working } from '../terms.ts';
import { occasionAt } from './occasion.ts';
import { readWorking, spanOf } from './read-working.ts';
import type { Store } from './store.ts';
import { eventsOf, latest } from './term-events.ts';

/** How far back through a `finally` to look for the statement that returned. */
const MOST_STATEMENTS_BACK = 20;

export function workingAt(store: Store, step: number, level: number): Working | null {
  const { steps, calls, terms } = store;
  let call = steps.call.get(step);
  let callee = -1;
  while (call >= 0 && calls.level.get(call) > level) {
    callee = call;
    call = calls.parent.get(call);
  }
  const kind = store.kindAt(step);
  if (level !== (call < 0 ? -1 : calls.level.get(call)) || kind === 'end') return null;
  const [, line, isEnd] = store.sites[store.siteAt(step)];
  const isReturn = callee < 0 && kind === 'return';
  if (isReturn && isEnd) return null;

  let at = callee < 0 ? step : calls.start.get(callee);
  for (let tries = 0; tries < MOST_STATEMENTS_BACK; tries++) {
    const occasion = occasionAt(store, call, at);
    const { events, first, from, to } = occasion;
    if (to > terms.stoppedAt) break;
    const seen = steps.terms.get(tries > 0 ? to : at);
    const last = events[latest(0, events.length, (place) => events[place] < seen)];
    const statement = last < seen ? terms.termAt(last)?.statement : first;
    const span = statement && spanOf(statement);
    if (!isReturn || (span && span.line <= line && line <= span.endLine)) {
      if (!statement) break;
      return readWorking(
        store,
        statement,
        call,
        from,
        eventsOf(store, occasion, statement, step, callee),
      );
    }
    // Just before a statement's step comes the frame's last one, or the end of a call that it made.
    if (store.kindAt(from) !== 'statement' || from <= calls.start.get(call)) break;
    at = from - 1;
  }
  return null;
}
