import { parseProgress } from '../../lib/progress/parse.ts';
import { emptyProgress, type Progress, withEdit } from '../../lib/progress/progress.ts';
import { storedValue } from '../common/storage.ts';

export interface ProgressStore {
  read(): Progress;
  /** Reads afresh before it writes, so that it keeps what another tab has stored. */
  update(change: (current: Progress) => Progress): void;
  erase(): void;
  /** Calls back after a change in this tab or another. Returns how to stop. */
  subscribe(listener: () => void): () => void;
}

const stored = storedValue('progress', parseProgress);

/** The progress of whoever reads the book in this browser. An assignment keeps its own. */
export const progressStore: ProgressStore = {
  read: () => stored.read() ?? emptyProgress,
  update: (change) => void stored.update((current) => change(current ?? emptyProgress)),
  erase: stored.remove,
  subscribe: stored.subscribe,
};

export function savedEdit(name: string): string | null {
  return progressStore.read().edits[name]?.text ?? null;
}

/** With null, forgets the edit. */
export function saveEdit(name: string, text: string | null): void {
  const edit = text === null ? null : { text, at: Date.now() };
  progressStore.update((progress) => withEdit(progress, name, edit));
}
