import { replaces } from '../progress/typing.ts';
import { type Edit, insertCell } from './edits.ts';
import { type Cell, type Notebook, newId } from './notebook.ts';

/** A cell as it was before it was deleted, or before other text took the place of its own. */
export interface EarlierCell {
  readonly cell: Cell;
  readonly index: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

const byId = ({ cells }: Notebook): Map<string, Cell> =>
  new Map(cells.map((cell) => [cell.id, cell]));

/**
 * The cells that would be lost by making an edit to the stored notebook. `seen` is the notebook on
 * the reader's screen, which in a tab left behind is not the stored one.
 */
export function cellsLostBy(
  edit: Edit,
  { seen, stored }: { readonly seen: Notebook; readonly stored: Notebook },
  at: number,
): EarlierCell[] {
  const shown = byId(seen);
  const edited = byId(edit(stored));
  function isReplaced({ id, text }: Cell): boolean {
    const typed = edited.get(id)?.text;
    if (typed === undefined) return true;
    return typed !== text && replaces({ seen: shown.get(id)?.text, typed, at }, text);
  }
  const isTypedInDeleted = ({ id, text }: Cell): boolean =>
    !edited.has(id) && text !== shown.get(id)?.text;
  const pick = ({ cells }: Notebook, isLost: (cell: Cell) => boolean): EarlierCell[] =>
    cells.flatMap((cell, index) => (isLost(cell) && cell.text.trim() ? [{ cell, index, at }] : []));
  return [...pick(edit(seen), isTypedInDeleted), ...pick(stored, isReplaced)];
}

/** Each text once, where it comes first. */
export function withoutRepeats(earlier: readonly EarlierCell[]): EarlierCell[] {
  const texts = new Set<string>();
  return earlier.filter(({ cell }) => !texts.has(cell.text) && texts.add(cell.text));
}

/** Leaves out what has come back, by Undo or otherwise. */
export function missingFrom({ cells }: Notebook, earlier: readonly EarlierCell[]): EarlierCell[] {
  const texts = new Set(cells.map(({ text }) => text));
  return earlier.filter(({ cell }) => !texts.has(cell.text));
}

/** Adds it as a new cell, so that it replaces nothing. */
export function bringBackCell({ cell, index }: EarlierCell): Edit {
  return insertCell({ ...cell, id: newId() }, index);
}
