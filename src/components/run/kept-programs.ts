import { toSaved } from '../../lib/notebook/format.ts';
import { type Notebook, newId } from '../../lib/notebook/notebook.ts';
import { cellOf, isProgram } from '../../lib/run/program.ts';
import {
  type StoredNotebook,
  storedNotebook,
  storedNotebooks,
} from '../notebook/stored-notebooks.ts';

export const MOST_KEPT = 50;

const isBlank = ({ notebook }: StoredNotebook): boolean => cellOf(notebook).text.trim() === '';

const contentsOf = (program: Notebook): string =>
  JSON.stringify([cellOf(program)?.text, program.input ?? '']);

/** The latest first. */
export function keptPrograms(): StoredNotebook[] {
  return storedNotebooks('program').filter(({ notebook }) => isProgram(notebook));
}

/** Those that could be brought back in place of `shown`, each once. */
export function earlierPrograms(shown: Notebook): StoredNotebook[] {
  const seen = new Set([contentsOf(shown)]);
  return keptPrograms().filter((kept) => {
    const contents = contentsOf(kept.notebook);
    return !isBlank(kept) && !seen.has(contents) && seen.add(contents);
  });
}

/** Blank programs go, and so do exact copies of a later one and all but the latest few. */
function makeRoom(): void {
  const seen = new Set<string>();
  for (const kept of keptPrograms()) {
    const { savedAt: _savedAt, ...program } = kept.notebook;
    const key = JSON.stringify(program);
    const isKept = !isBlank(kept) && !seen.has(key) && seen.size < MOST_KEPT - 1;
    if (isKept) seen.add(key);
    else storedNotebook(kept.id, 'program').remove();
  }
}

/**
 * Stores a program, and returns its id. It takes the place of the one that it was edited `from`,
 * unless another tab has changed that one meanwhile: then both are kept.
 */
export function keepProgram(
  program: Notebook,
  from: { readonly id: string; readonly seen: Notebook } | null,
): string {
  const stored = from && storedNotebook(from.id, 'program').read();
  const replaces = from && stored && contentsOf(stored) === contentsOf(from.seen);
  if (!replaces) makeRoom();
  const id = replaces ? from.id : newId();
  storedNotebook(id, 'program').update(() => toSaved(program, Date.now()));
  return id;
}
