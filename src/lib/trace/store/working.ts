import { ABSENT, MAY_SKIP, NOT_KEPT, ROLES, SILENT, TARGET, TERM_KINDS } from '../chunk.ts';
import type { Span, Term, Working } from '../terms.ts';
import { scopeOwner } from './effect-log.ts';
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
    const term = terms.termAt(events[place]);
    if (term?.statement !== statement) return statement;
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
  if (callee >= 0 && next < events.length) called.set(makerOf(next), callee);
  // Calls after the last event are those of the first term that never ended.
  let lastCall = callBefore(events.length);
  if (lastPlace < events.length - 1) lastCall = undefined;
  let isStuck = false;
  /** The step by which all that has been visited was known. */
  let now = occasion.from + 1;

  function variableWord(routine: number, slot: number): number {
    const isOf = (scope: number) => store.scopes.routine.get(scope) === routine;
    const own = call < 0 ? [] : [calls.scope.get(call)];
    const scope = own.find(isOf) ?? store.moduleScopes.findLast(isOf) ?? 0;
    return effects.valueAt(scopeOwner(scope), slot, now && steps.time.get(now - 1));
  }

  function visit(term: WrittenTerm, isOuterReached: boolean): Term {
    const [what, , , , , , detail, slot] = term.entry;
    const isReached = begun.has(term) || (isOuterReached && !isStuck && !(what & MAY_SKIP));
    const start = now;
    now = begun.get(term) || now;
    const operands = term.operands.map((operand) => visit(operand, isReached));
    const event = ended.get(term);
    const isVariable = term.parent && slot !== undefined;
    const isLiteral = what & SILENT && term.entry.length === 7;
    let word = ABSENT;
    if (event !== undefined) {
      word = terms.values.get(event);
      now = Math.max(now, stepOf(event));
    } else if (isReached && !isStuck && what & SILENT) {
      if (now < steps.what.length)
        word = isVariable ? variableWord(Number(detail), slot) : NOT_KEPT;
    } else if (isReached && !isStuck) {
      isStuck = true;
      if (lastCall !== undefined) called.set(term, lastCall);
    }
    const isKnown = word !== ABSENT;
    const known = isKnown ? now : null;
    if (term.isInRound && !term.parent?.isInRound) now = start;
    return {
      kind: TERM_KINDS[what & 7],
      span: spanOf(term),
      terms: operands.sort(({ span: a }, { span: b }) => a.line - b.line || a.column - b.column),
      step: known,
      value: isKnown && isLiteral ? detail : store.decode(word),
      isKept: isKnown && (word !== NOT_KEPT || !!isLiteral),
      isTarget: (what & TARGET) > 0,
      name: isVariable
        ? store.routines[Number(detail)].variables[slot]
        : (!isLiteral && (detail as string)) || null,
      call: called.get(term) ?? null,
    };
  }

  const { span, terms: outermost, call: ownCall } = visit(statement, true);
  const [what, , , , , , routine] = statement.entry;
  const { file } = store.routines[Number(routine)];
  return { file, span, role: ROLES[what & 7], terms: outermost, call: ownCall };
}
