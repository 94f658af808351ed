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
import type { Store } from './store.ts';
import type { eventsOf } from './term-events.ts';
import type { WrittenTerm } from './term-log.ts';

export function spanOf({ entry: [, , line, column, more, endColumn] }: WrittenTerm): Span {
  return { line, column, endLine: line + more, endColumn };
}

/**
 * Goes through a statement's terms in the order in which they ran, from the step `from` of a call.
 * The first that should have ended but did not is where the statement is stuck.
 */
export function readWorking(
  store: Store,
  statement: WrittenTerm,
  call: number,
  from: number,
  { begun, ended, called, lastCall }: ReturnType<typeof eventsOf>,
): Working {
  const { steps, calls, terms, effects } = store;
  let isStuck = false;
  /** The step by which all that has been visited was known. */
  let now = from + 1;

  /** Terms that follow from an integer too large for the trace to hold. */
  const vague = new Set<Term>();
  const timeAt = (at: number) => (at < 0 ? 0 : steps.time.get(at));
  const valueIn = (word: number): Value[] => (word === NOT_KEPT ? [] : [store.decode(word)]);

  /** The value of a term that was reached but sent nothing, as `follow` gives one. */
  function unsent({ entry }: WrittenTerm, operands: Term[]): Value[] | null {
    const [what, , , , , , detail, slot] = entry;
    if (!(what & SILENT)) {
      if (!(what & 7 && detail && store.follow)) return null;
      return store.follow(store, String(detail), operands, timeAt(now - 1), vague);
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
      now = Math.max(now, steps.terms.countUpTo(event));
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
