// What happened inside a line: each piece of a statement, and the value that it came to.
import type { ROLES, TERM_KINDS } from './chunk.ts';
import type { Value } from './values.ts';

/** A stretch of a file as written. Lines count from 1, and columns from 0 in UTF-16 units. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  /** Just past its last character. */
  readonly endColumn: number;
}

/**
 * `plain` is a name or a literal. `lookup` is `a.b`, `index` is `a[i]`, and `slice` is Python's
 * `a[i:j]`. `logical` is `and`, `or` or a conditional, which may skip an operand. `operation` is
 * any other operator.
 */
export type TermKind = (typeof TERM_KINDS)[number];

/** One piece of a statement, such as `fib(n - 1)`, on one occasion when the statement ran. */
export interface Term {
  readonly kind: TermKind;
  readonly span: Span;
  /**
   * Its operands, or a call's receiver and arguments, in the order in which they are written.
   * A function's name is no term, and nor is a function that is written in place.
   */
  readonly terms: readonly Term[];
  /** The first step at which its value is known. Null if it was skipped, failed or never ended. */
  readonly step: number | null;
  /** An object is in the recording from `step` on, so read it at that step or a later one. */
  readonly value: Value;
  /** False if `value` says nothing: it is not known, or it is a passing object or a long string. */
  readonly isKept: boolean;
  /** It is assigned to, as `a[i]` is in `a[i] = x`. Only `n` in `n += 1` has a value, its old one. */
  readonly isTarget: boolean;
  /** The variable that it reads, if it is a name. */
  readonly name: string | null;
  /**
   * The call of one of the program's own functions that it made. Of several, as `map` makes, it is
   * the latest to have begun by the step asked for, or else the first.
   */
  readonly call: number | null;
}

/** One occasion on which a statement ran, from its start to its end, whatever the step asked for. */
export interface Working {
  readonly file: string;
  /** The whole of a simple statement, and the head of an `if` or a loop. */
  readonly span: Span;
  /** What the statement does with its terms. A `test` decides an `if` or a `while`. */
  readonly role: (typeof ROLES)[number];
  /** Its outermost terms, in the order in which they are written. */
  readonly terms: readonly Term[];
  /** A call that the statement made outside any term, such as a setter's. */
  readonly call: number | null;
}

/** Changes some terms, and all those inside them. */
export function mapTerms(terms: readonly Term[], change: (term: Term) => Partial<Term>): Term[] {
  return terms.map((term) => ({ ...term, ...change(term), terms: mapTerms(term.terms, change) }));
}
