// Reads which cells of a notebook make which part of a lesson. Nothing is run.

import { hashText } from '../../common/random.ts';
import type { Language } from '../../languages/languages.ts';
import type { Cell, CodeCell, Notebook } from '../../notebook/notebook.ts';
import { piecesOf } from '../declarations.ts';
import { roleOf } from '../roles.ts';

export interface Draft {
  /** A problem's cells: those with no tests of their own are part of the next. Any other has one. */
  readonly cells: readonly Cell[];
  readonly tests: CodeCell[];
}

/** Each problem stands where its last cell does. Tests belong to the nearest problem above. */
export function draftsOf({ cells }: Notebook): { drafts: Draft[]; strays: Cell[] } {
  const drafts: Draft[] = [];
  const strays: Cell[] = [];
  let problem: Draft | undefined;
  for (const [at, cell] of cells.entries()) {
    const role = roleOf(cell);
    if (role === 'tests' && cell.kind === 'code') (problem?.tests ?? strays).push(cell);
    else if (role === 'problem') {
      const open =
        problem?.tests.length === 0 && problem.cells[0].points === undefined ? problem : undefined;
      const next = cells.slice(at + 1).find((later) => roleOf(later) === 'tests');
      const joins = open && next ? open : undefined;
      if (joins) drafts.splice(drafts.indexOf(joins), 1);
      problem = { cells: [...(joins?.cells ?? []), cell], tests: [] };
      drafts.push(problem);
    } else drafts.push({ cells: [cell], tests: [] });
  }
  return { drafts, strays };
}

/** The last function or class that a cell defines, which is usually the one that it is about. */
export function mainNameIn(text: string, language: Language): string | undefined {
  const definitions = piecesOf(text, language).filter(({ kind }) => kind === 'definition');
  return definitions.flatMap(({ bound }) => [...bound]).at(-1);
}

/** Fit for an exercise's id, and unlike any that is `taken`. */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  const isPlain = /^[\w .-]{1,40}$/.test(wanted);
  const name = isPlain ? wanted.replace(/[ .]/g, '-') : hashText(wanted).toString(36);
  for (let count = 1; ; count++) {
    const free = count === 1 ? name : `${name}-${count}`;
    if (!taken.has(free)) return free;
  }
}
