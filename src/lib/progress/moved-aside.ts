import { isSame } from './earlier.ts';
import type { Progress } from './progress.ts';

/** How many exercises and listings have a draft of `source` that is not on screen in `merged`. */
export function countMovedAside(source: Progress, merged: Progress): number {
  const exercises = Object.entries(source.exercises).filter(([id, { work }]) => {
    const shown = merged.exercises[id]?.work;
    return Object.entries(work?.drafts ?? {}).some(
      ([name, answer]) => shown?.seed !== work?.seed || !isSame(shown?.drafts[name], answer),
    );
  });
  const listings = Object.entries(source.edits).filter(
    ([name, { text }]) => merged.edits[name]?.text !== text,
  );
  return exercises.length + listings.length;
}
