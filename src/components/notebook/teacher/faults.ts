import { type Cell, cellNumbers } from '../../../lib/notebook/notebook.ts';
import type { CellFault } from '../../../lib/problems/preparing/fault.ts';
import { messages } from '../messages.ts';
import type { Teaching } from '../use-teaching.ts';

export function faultIn(cells: readonly Cell[], { check }: Teaching): CellFault | undefined {
  return check?.prepared?.faults.find((fault) => cells.some(({ id }) => id === fault.cell));
}

/** What the page calls a cell. */
export function nameOf(id: string, { notebook }: Teaching): string {
  const at = notebook.cells.findIndex((cell) => cell.id === id);
  return at < 0 ? '' : messages.cell.name(notebook.cells[at].kind, cellNumbers(notebook)[at]);
}

export const elementOf = (id: string): Element | null =>
  document.querySelector(`[data-cell="${CSS.escape(id)}"]`);

export function goTo({ cell, line = 1 }: CellFault, { pointAt }: Teaching): void {
  const holder = elementOf(cell);
  holder?.scrollIntoView({ block: 'center' });
  if (holder?.querySelector('.editor')) pointAt(cell, line);
  else holder?.querySelector<HTMLElement>('textarea, .cell-tools button')?.focus();
}
