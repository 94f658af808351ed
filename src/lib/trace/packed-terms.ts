// The book's solvers ship their tables in a lesson's script, where small numbers compress better.
import type { TermEntry } from './chunk.ts';

/** Gives each line and column as a distance from the entry before, and each end as a width. */
export function packTerms(terms: readonly TermEntry[]): TermEntry[] {
  return terms.map(([what, parent, line, column, more, end, ...details], index) => {
    const [, , lastLine = 0, lastColumn = 0] = terms[index - 1] ?? [];
    const start = parent ? column - lastColumn : column;
    return [what, parent, line - lastLine, start, more, end - column, ...details];
  });
}

export function unpackTerms(packed: readonly TermEntry[]): TermEntry[] {
  let line = 0;
  let column = 0;
  return packed.map(([what, parent, down, across, more, width, ...details]) => {
    line += down;
    column = parent ? column + across : across;
    return [what, parent, line, column, more, column + width, ...details];
  });
}
