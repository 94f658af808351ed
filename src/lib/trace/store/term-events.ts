import { TERM_KINDS } from '../chunk.ts';
import type { Occasion } from './occasion.ts';
import type { Store } from './store.ts';
import type { WrittenTerm } from './term-log.ts';

/** The index of the last of some entries that has happened, or `from` if none has. */
export function latest(from: number, to: number, hasHappened: (index: number) => boolean): number {
  let [low, high] = [from, to - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (hasHappened(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The places of the events to show: of each comprehension, one round alone. */
function placesAt({ terms, steps }: Store, occasion: Occasion, step: number): number[] {
  const { events, once, rounds } = occasion;
  const seen = steps.terms.get(step);
  const places = [...once];
  for (const starts of rounds.values()) {
    const round = latest(0, starts.length, (index) => events[starts[index]] < seen);
    const end = starts[round + 1] ?? events.length;
    const { parent } = terms.termAt(events[starts[round]]) as WrittenTerm;
    for (let place = starts[round]; place < end; place++) {
      let term = terms.termAt(events[place]);
      while (term?.parent?.isInRound) term = term.parent;
      if (!term?.isInRound || term.parent !== parent) break;
      places.push(place);
    }
  }
  return places;
}

/** What one statement's events say of its terms, as seen from a step that awaits `callee`, or -1. */
export function eventsOf(
  store: Store,
  occasion: Occasion,
  statement: WrittenTerm,
  step: number,
  callee: number,
) {
  const { steps, calls, terms } = store;
  const { events, callsBefore, calls: made } = occasion;
  /** By term: the step at which it began, or 0 if only that it did; the event that gave its value; and its call. */
  const begun = new Map<WrittenTerm, number>();
  const ended = new Map<WrittenTerm, number>();
  const called = new Map<WrittenTerm | undefined, number>();
  /** Of the calls made just before an event, or after the last: the latest to have begun. */
  function callBefore(place: number): number | undefined {
    const [from, to] = [callsBefore[place - 1] ?? 0, callsBefore[place] ?? made.length];
    if (from === to) return undefined;
    return made[latest(from, to, (index) => calls.start.get(made[index]) <= step)];
  }
  /** A name makes no calls, and nor does a term that is only beginning. */
  function makerOf(place: number): WrittenTerm | undefined {
    const term = place < events.length ? terms.termAt(events[place]) : undefined;
    if (term?.statement !== statement) return undefined;
    const isPlain = TERM_KINDS[term.entry[0] & 7] === 'plain';
    return isPlain || store.begins(events[place]) ? term.parent : term;
  }

  let lastPlace = -1;
  for (const place of placesAt(store, occasion, step)) {
    const event = events[place];
    const term = terms.termAt(event);
    if (term?.statement !== statement) continue;
    lastPlace = Math.max(lastPlace, place);
    for (let outer: typeof term | undefined = term; outer && !begun.has(outer); ) {
      begun.set(outer, 0);
      outer = outer.parent;
    }
    if (store.begins(event)) begun.set(term, steps.terms.countUpTo(event));
    else ended.set(term, event);
    const before = callBefore(place);
    if (before !== undefined) called.set(makerOf(place), before);
  }
  // The call that is awaited may come between two rounds.
  const seen = steps.terms.get(step);
  const next = latest(-1, events.length, (place) => events[place] < seen) + 1;
  if (callee >= 0) called.set(makerOf(next), callee);
  // Calls after the last event are those of the first term that never ended.
  return { begun, ended, called, lastCall: callBefore(lastPlace + 1) };
}
