import { REPEATS } from '../chunk.ts';
import type { Store } from './store.ts';
import type { WrittenTerm } from './term-log.ts';

/**
 * All that one frame did from one of its statement steps to the next, across any pauses. That is
 * mostly one statement, but `if (done) return x;` is two. A *place* is an index into `events`.
 */
export interface Occasion {
  /** Its first step, which is -1 if the top level has made none, and its last. */
  readonly from: number;
  readonly to: number;
  /** The length of the run when it was read, if it had not ended by then. */
  readonly openAt: number;
  /** The statement that its first step stands at. */
  readonly first: WrittenTerm | undefined;
  /** The frame's own events, as indices into the term log. */
  readonly events: number[];
  /** The calls that it made; and by place, how many of them came before that event. */
  readonly calls: number[];
  readonly callsBefore: number[];
  /** The places of the events outside any round; and by comprehension, where each round starts. */
  readonly once: number[];
  readonly rounds: Map<WrittenTerm | undefined, number[]>;
}

const MOST_REMEMBERED = 256;

/** The occasion that a call, or with -1 the top level, is in at a step of its own or a callee's start. */
export function occasionAt(store: Store, call: number, step: number): Occasion {
  const { occasions, steps, calls } = store;
  // Reading costs the calls that a statement made, and `map` can make very many.
  const scope = call < 0 ? call : calls.scope.get(call);
  let known = occasions.get(scope);
  // A statement step ends one occasion, but belongs to the next.
  const until = store.kindAt(step) === 'statement' ? step + 1 : step;
  if (!known || step < known.from || until > known.to || known.openAt < steps.what.length) {
    known = read(store, call, step);
  }
  // The one that has gone unread for longest comes first, and is the one to forget.
  occasions.delete(scope);
  occasions.set(scope, known);
  if (occasions.size > MOST_REMEMBERED) occasions.delete(occasions.keys().next().value as number);
  return known;
}

function read(store: Store, call: number, step: number): Occasion {
  const { steps, calls, callEnds, terms } = store;
  const { length } = steps.what;
  let own = call;
  let from = step;
  while (from >= 0) {
    const top = steps.call.get(from);
    const kind = store.kindAt(from);
    if (top !== own) from = Math.min(from, calls.start.get(top)) - 1;
    else if (kind === 'statement' || (kind === 'call' && !store.resumes[own])) break;
    else if (kind !== 'call') from--;
    else {
      own = store.resumes[own] - 1;
      from = callEnds[own] - 1;
    }
  }

  const first = from < 0 ? undefined : terms.statementsBySite.get(store.siteAt(from));
  const [events, made, callsBefore, once]: number[][] = [[], [], [], []];
  const rounds: Occasion['rounds'] = new Map();
  let statement = first;
  let to = from;
  while (++to < length) {
    const end = steps.terms.get(to);
    for (let event = to && steps.terms.get(to - 1); event < end; event++) {
      const term = terms.termAt(event);
      // A generator expression's rounds may be run by some other statement.
      if (term?.isInRound && term.statement !== statement) continue;
      statement = term?.statement;
      if (!term?.isInRound) once.push(events.length);
      else if (term.entry[0] & REPEATS && store.begins(event)) {
        if (!rounds.has(term.parent)) rounds.set(term.parent, []);
        rounds.get(term.parent)?.push(events.length);
      }
      events.push(event);
      callsBefore.push(made.length);
    }
    const top = steps.call.get(to);
    if (top !== own) {
      made.push(top);
      to = Math.max(to, callEnds[top] || length);
    } else if (store.kindAt(to) === 'return' && store.resumedBy[own]) {
      own = store.resumedBy[own];
      to = calls.start.get(own);
    } else break;
  }
  // A frame that returned may only have paused, and be taken up later.
  const isOpen = to >= length || store.kindAt(to) === 'return';
  return {
    events,
    calls: made,
    callsBefore,
    once,
    rounds,
    from,
    to,
    first,
    openAt: isOpen ? length : Infinity,
  };
}
