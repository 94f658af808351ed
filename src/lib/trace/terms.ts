// What happened inside a line: each piece of a statement, and the value that it came to.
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
 * `plain` is a name or a literal. `lookup` is `a.b`, and `index` is `a[i]` or a slice. `logical` is
 * `and`, `or` or a conditional, which may skip an operand. `operation` is any other operator.
 */
export type TermKind = 'plain' | 'lookup' | 'index' | 'operation' | 'logical' | 'call' | 'other';

/** One piece of a statement, such as `fib(n - 1)`, on one occasion when the statement ran. */
export interface Term {
  readonly kind: TermKind;
  readonly span: Span;
  /** Its operands or arguments, in the order in which they are written. */
  readonly terms: readonly Term[];
  /** The first step at which its value is known. Null if it was skipped, failed or never ended. */
  readonly step: number | null;
  readonly value: Value;
  /** The call of one of the program's own functions that it made, if it made any. */
  readonly call: number | null;
}

/** One occasion on which a statement ran, from its start to its end, whatever the step asked for. */
export interface Working {
  readonly file: string;
  /** The whole of a simple statement, and the head of an `if` or a loop. */
  readonly span: Span;
  /** What the statement does with its terms. A `test` decides an `if` or a `while`. */
  readonly role: 'return' | 'assign' | 'test' | 'other';
  /** Its outermost terms, in the order in which they are written. */
  readonly terms: readonly Term[];
}
