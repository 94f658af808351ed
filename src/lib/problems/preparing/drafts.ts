// Reads which cells of a notebook make which part of a lesson. Nothing is run.

import { hashText } from '../../common/random.ts';
import type { Language } from '../../languages/languages.ts';
import type { Cell, CodeCell, Notebook } from '../../notebook/notebook.ts';
import { declaredBy, meet } from '../../source/statements.ts';
import { type Piece, piecesOf, usedBy } from '../declarations.ts';
import { roleOf } from '../roles.ts';

export interface Draft {
  /** A problem's cells: its own, below any untested ones that it uses. Any other draft has one. */
  readonly cells: Cell[];
  readonly tests: CodeCell[];
}

/** A problem with no tests and no points is only there to be used by another, or for practice. */
export const isUntested = ({ cells, tests }: Draft): boolean =>
  roleOf(cells[0]) === 'problem' && tests.length === 0 && !cells[0].points;

/** Each problem stands where its last cell does. Tests belong to the nearest problem above. */
export function draftsOf({ cells, language }: Notebook): { drafts: Draft[]; strays: Cell[] } {
  const drafts: Draft[] = [];
  const strays: Cell[] = [];
  for (const cell of cells) {
    const problem = drafts.findLast((draft) => roleOf(draft.cells[0]) === 'problem');
    if (roleOf(cell) === 'tests' && cell.kind === 'code') (problem?.tests ?? strays).push(cell);
    else drafts.push({ cells: [cell], tests: [] });
  }

  const piecesIn = (some: readonly Cell[]): Piece[] =>
    some.flatMap(({ text }) => piecesOf(text, language));
  for (const draft of drafts.filter(({ tests }) => tests.length > 0)) {
    for (const helper of drafts.slice(0, drafts.indexOf(draft)).filter(isUntested).reverse()) {
      const own = piecesIn([...draft.cells, ...draft.tests]);
      const made = declaredBy(own);
      const wanted = new Set(usedBy(own).filter((name) => !made.has(name)));
      if (!meet(declaredBy(piecesIn(helper.cells).filter(({ kind }) => kind !== 'import')), wanted))
        continue;
      draft.cells.unshift(...helper.cells);
      drafts.splice(drafts.indexOf(helper), 1);
    }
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
