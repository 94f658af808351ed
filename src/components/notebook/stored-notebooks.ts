import { readVersioned, withVersion } from '../../lib/common/versioned.ts';
import { cellsLostBy, type EarlierCell, withoutRepeats } from '../../lib/notebook/earlier-cells.ts';
import type { Edit } from '../../lib/notebook/edits.ts';
import {
  earlierCellsFormat,
  readSaved,
  type SavedNotebook,
  toSaved,
} from '../../lib/notebook/format.ts';
import { type Notebook, newId } from '../../lib/notebook/notebook.ts';
import { type StoredValue, storedNames, storedValue } from '../common/storage.ts';

// A key each, so that one damaged or oversized notebook cannot take the others with it.
const PREFIXES = { saved: 'notebook:', deleted: 'deleted-notebook:', program: 'program:' };

/** A `program` is one that was run on a page of its own, as a notebook of one cell. */
type Place = keyof typeof PREFIXES;

export interface StoredNotebook {
  readonly id: string;
  readonly place: Place;
  readonly notebook: SavedNotebook;
}

export function storedNotebook(id: string, place: Place = 'saved'): StoredValue<SavedNotebook> {
  return storedValue(PREFIXES[place] + id, readSaved);
}

export function storedEarlierCells(id: string): StoredValue<{ cells: readonly EarlierCell[] }> {
  return storedValue(`earlier-cells:${id}`, (data) => readVersioned(earlierCellsFormat, data));
}

/**
 * Edits what is stored, which another tab may have changed, or else the notebook on screen. Any
 * cell that this would lose becomes an earlier one.
 */
export function saveEdit(id: string, seen: Notebook, edit: Edit = (same) => same): Notebook {
  const at = Date.now();
  let lost: EarlierCell[] = [];
  const saved = storedNotebook(id).update((current) => {
    const stored = current ?? seen;
    lost = cellsLostBy(edit, { seen, stored }, at);
    return toSaved(edit(stored), at);
  });
  if (lost.length > 0) {
    storedEarlierCells(id).update((old) =>
      withVersion(earlierCellsFormat, { cells: withoutRepeats([...lost, ...(old?.cells ?? [])]) }),
    );
  }
  return saved;
}

/** Deletes a notebook, or brings a deleted one back. */
export function moveNotebook(entry: StoredNotebook, place: Place): StoredNotebook {
  const source = storedNotebook(entry.id, entry.place);
  const notebook = source.read() ?? entry.notebook;
  // A tab left behind may have saved a deleted notebook again, and then both copies are kept.
  const id = storedNotebook(entry.id, place).read() ? newId() : entry.id;
  // Removing comes first, so that a storage that is nearly full has room for the move.
  source.remove();
  storedNotebook(id, place).update(() => toSaved(notebook, notebook.savedAt));
  return { id, place, notebook };
}

export function deleteForGood(id: string): void {
  storedNotebook(id, 'deleted').remove();
  if (!storedNotebook(id).read()) storedEarlierCells(id).remove();
}

/** The latest first. */
export function storedNotebooks(place: Place = 'saved'): StoredNotebook[] {
  return storedNames(PREFIXES[place])
    .flatMap((name) => {
      const id = name.slice(PREFIXES[place].length);
      const notebook = storedNotebook(id, place).read();
      return notebook ? [{ id, place, notebook }] : [];
    })
    .sort((a, b) => b.notebook.savedAt - a.notebook.savedAt);
}
