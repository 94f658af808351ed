import {
  ABSENT,
  MAY_SKIP,
  NOT_KEPT,
  READS_LATE,
  ROLES,
  SILENT,
  TARGET,
  TERM_KINDS,
} from '../chunk.ts';
import type { Span, Term, Working } from '../terms.ts';
import type { Value } from '../values.ts';
import { scopeOwner } from './effect-log.ts';
import { follow } from './follow.ts';
import { type Occasion, occasionAt } from './occasion.ts';
import type { Store } from './store.ts';
import type { WrittenTerm } from './term-log.ts';

/** How far back through a `finally` to look for the statement that returned. */
const MOST_STATEMENTS_BACK = 20;

/** The index of the last of some entries that has happened, or `from` if none has. */
function latest(from: number, to: number, hasHappened: (index: number) => boolean): number {
  let [low, high] = [from, to - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (hasHappened(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function spanOf({ entry: [, , line, column, more, endColumn] }: WrittenTerm): Span {
  return { line, column, endLine: line + more, endColumn };
}

export function workingAt(store: Store, step: number, level: number): Working | null {
  const { steps, calls, terms } = store;
  let call = steps.call.get(step);
  let callee = -1;
  while (call >= 0 && calls.level.get(call) > level)
    [callee, call] = [call, calls.parent.get(call)];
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
      return statement ? work(store, occasion, statement, call, step, callee) : null;
    }
    // Just before a statement's step comes the frame's last one, or the end of a call that it made.
    if (store.kindAt(from) !== 'statement' || from <= calls.start.get(call)) break;
    at = from - 1;
  }
  return null;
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

function work(
  store: Store,
  occasion: Occasion,
  statement: WrittenTerm,
  call: number,
  step: number,
  callee: number,
): Working {
  const { steps, calls, terms, effects } = store;
  const { events, callsBefore, calls: made } = occasion;
  /** By term: the step at which it began, the event that gave its value, and its call. */
  const begun = new Map<WrittenTerm, number>();
  const ended = new Map<WrittenTerm, number>();
  const called = new Map<WrittenTerm | undefined, number>();
  const stepOf = (event: number) => steps.terms.countUpTo(event);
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
    if (store.begins(event)) begun.set(term, stepOf(event));
    else ended.set(term, event);
    const before = callBefore(place);
    if (before !== undefined) called.set(makerOf(place), before);
  }
  // The call that is awaited may come between two rounds.
  const seen = steps.terms.get(step);
  const next = latest(-1, events.length, (place) => events[place] < seen) + 1;
  if (callee >= 0) called.set(makerOf(next), callee);
  // Calls after the last event are those of the first term that never ended.
  const lastCall = callBefore(lastPlace + 1);
  let isStuck = false;
  /** The step by which all that has been visited was known. */
  let now = occasion.from + 1;

  const vague = new Set<Term>();
  const timeAt = (at: number) => (at < 0 ? 0 : steps.time.get(at));
  const valueIn = (word: number): Value[] => (word === NOT_KEPT ? [] : [store.decode(word)]);

  /** The value of a term that was reached but sent nothing, as `follow` gives one. */
  function unsent({ entry }: WrittenTerm, operands: Term[]): Value[] | null {
    const [what, , , , , , detail, slot] = entry;
    if (!(what & SILENT)) {
      const hasRule = what & 7 && detail;
      return hasRule ? follow(store, String(detail), operands, timeAt(now - 1), vague) : null;
    }
    if (slot === undefined) return entry.slice(6);
    const isOf = (scope: number) => store.scopes.routine.get(scope) === detail;
    const own = call < 0 ? [] : [calls.scope.get(call)];
    const scope = own.find(isOf) ?? store.moduleScopes.findLast(isOf) ?? 0;
    const time = timeAt(what & READS_LATE ? now : now - 1);
    const word = effects.valueAt(scopeOwner(scope), slot, time);
    return word === ABSENT ? null : valueIn(word);
  }

  function visit(term: WrittenTerm, isOuterReached: boolean): Term {
    const [what, , , , , , detail, slot] = term.entry;
    const kind = TERM_KINDS[what & 7];
    const isReached = begun.has(term) || (isOuterReached && !isStuck && !(what & MAY_SKIP));
    const start = now;
    now = begun.get(term) || now;
    const operands = term.operands.map((operand) => visit(operand, isReached));
    const event = ended.get(term);
    let found: Value[] | null = null;
    if (event !== undefined) {
      found = valueIn(terms.values.get(event));
      now = Math.max(now, stepOf(event));
    } else if (isReached && !isStuck) {
      if (term.parent && now < steps.what.length) found = unsent(term, operands);
      isStuck = !found && !(what & SILENT);
      if (isStuck && lastCall !== undefined) called.set(term, lastCall);
    }
    let name = kind === 'plain' && !(what & SILENT) ? detail : null;
    if (term.parent && slot !== undefined) name = store.routines[Number(detail)].variables[slot];
    const shown: Term = {
      kind,
      span: spanOf(term),
      terms: operands.sort(({ span: a }, { span: b }) => a.line - b.line || a.column - b.column),
      step: found && now,
      value: found?.[0],
      isKept: !!found?.length,
      isTarget: (what & TARGET) > 0,
      name: name ? String(name) : null,
      call: called.get(term) ?? null,
    };
    if (found?.length === 0 && event === undefined && !(what & SILENT)) vague.add(shown);
    if (term.isInRound && !term.parent?.isInRound) now = start;
    return shown;
  }

  const { span, terms: outermost, call: ownCall } = visit(statement, true);
  const [what, , , , , , routine] = statement.entry;
  const { file } = store.routines[Number(routine)];
  return { file, span, role: ROLES[what & 7], terms: outermost, call: ownCall };
}
