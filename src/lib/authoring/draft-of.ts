import type { Notebook } from '../notebook/notebook.ts';
import { type Draft, draftsOf } from '../problems/preparing/drafts.ts';

/** Every cell asks at every key, so each notebook is read once. */
const known = new WeakMap<Notebook, ReadonlyMap<string, Draft>>();

/** The part of the lesson that a cell belongs to. Tests with no problem above them have none. */
export function draftOf(notebook: Notebook, cellId: string): Draft | undefined {
  const byCell =
    known.get(notebook) ??
    new Map(
      draftsOf(notebook).drafts.flatMap((draft) =>
        [...draft.cells, ...draft.tests].map(({ id }) => [id, draft] as const),
      ),
    );
  known.set(notebook, byCell);
  return byCell.get(cellId);
}
