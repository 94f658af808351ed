import { readProgress, readProgressFile } from '../../lib/progress/format.ts';
import { mergeProgress } from '../../lib/progress/merge.ts';
import { countMovedAside } from '../../lib/progress/moved-aside.ts';
import { countPassed, emptyProgress, type Progress } from '../../lib/progress/progress.ts';
import { storedValue } from '../common/storage.ts';
import { progressStore } from './progress-store.ts';

/** All that has been erased, until the reader brings it back or deletes it for good. */
export const erasedProgress = storedValue('erased-progress', readProgress);

/** What adding other progress to this browser's came to. */
export interface Added {
  /** Exercises passed in what was added. */
  readonly passed: number;
  /** Drafts, from either side, that are now earlier work. */
  readonly movedAside: number;
}

function add(theirs: Progress): Added {
  const ours = progressStore.read();
  progressStore.update((current) => mergeProgress(current, theirs));
  const merged = progressStore.read();
  return {
    passed: countPassed(theirs, Object.keys(theirs.exercises)),
    movedAside: countMovedAside(ours, merged) + countMovedAside(theirs, merged),
  };
}

export function progressFileText(): string {
  return JSON.stringify(progressStore.read());
}

/** Throws `InputError`, and changes nothing, where the text cannot be read. */
export function addProgressFile(text: string): Added {
  return add(readProgressFile(text));
}

export function eraseProgress(): void {
  const progress = progressStore.read();
  if (progress === emptyProgress) return;
  // Removing comes first, so that a storage that is nearly full has room for the copy.
  progressStore.remove();
  erasedProgress.update(
    (erased) => mergeProgress(erased ?? emptyProgress, progress),
    () => false,
  );
}

export function bringBackErased(): Added {
  const erased = erasedProgress.read() ?? emptyProgress;
  erasedProgress.remove();
  return add(erased);
}
