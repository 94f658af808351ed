import { newestFirst } from './earlier.ts';
import type { Progress, Stamped } from './progress.ts';

/** The newest first. */
export function earlierEdits(progress: Progress, name: string): readonly Stamped[] {
  return progress.earlierEdits?.[name] ?? [];
}

/**
 * Puts an edit in a listing, or with null the book's own text. The edit that was there becomes an
 * earlier one, and so do `others`.
 */
export function withEdit(
  progress: Progress,
  name: string,
  edit: Stamped | null,
  others: readonly Stamped[] = [],
): Progress {
  const { [name]: replaced, ...edits } = progress.edits;
  const { [name]: before = [], ...lists } = progress.earlierEdits ?? {};
  const earlier = newestFirst([...(replaced ? [replaced] : []), ...others, ...before]).filter(
    ({ text }, index, all) =>
      text !== '' && text !== edit?.text && all.findIndex((each) => each.text === text) === index,
  );
  return {
    ...progress,
    edits: edit ? { ...edits, [name]: edit } : edits,
    earlierEdits: earlier.length > 0 ? { ...lists, [name]: earlier } : lists,
  };
}
