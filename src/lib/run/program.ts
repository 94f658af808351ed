// A program that is run on a page of its own is a notebook of one code cell, so it is stored,
// linked to and run as any notebook is.
import { textChanges } from '../common/text-changes.ts';
import type { Language } from '../languages/languages.ts';
import { type CodeCell, codeCells, type Notebook } from '../notebook/notebook.ts';

export function programOf(text: string, language: Language, input?: string): Notebook {
  const cell = { id: '1', kind: 'code', text: text.replace(/\r\n?/g, '\n') } as const;
  return { title: '', language, cells: [cell], input: input || undefined };
}

export const isProgram = ({ cells }: Notebook): boolean =>
  cells.length === 1 && cells[0].kind === 'code';

export const cellOf = (program: Notebook): CodeCell => codeCells(program)[0];

/** A word that a phone's keyboard completes is shorter than this, or has no sign in it. */
const SHORTEST_PASTE = 5;

/** Whether code came all at once. A phone's clipboard types it, and sends no paste event. */
export function cameAtOnce(before: string, after: string): boolean {
  const inserted = textChanges(before, after)
    .map(({ insert }) => insert.replace(/\s/g, ''))
    .join('');
  return inserted.length >= SHORTEST_PASTE && /[(=]/.test(inserted);
}

const withoutLayout = (text: string): string => text.replace(/\s|\/\/|#/g, '');

/** Whether lines were only indented, or commented in or out, which touches much and changes little. */
export function isOnlyLaidOut(before: string, after: string): boolean {
  return withoutLayout(before) === withoutLayout(after);
}

/** Whether most of a text went, so that what is there now is another program. */
export function isMostlyGone(before: string, after: string): boolean {
  const removed = textChanges(before, after).reduce((sum, { from, to }) => sum + to - from, 0);
  return removed > before.length / 2;
}
