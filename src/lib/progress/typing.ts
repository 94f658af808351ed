import { textChanges } from '../common/text-changes.ts';
import type { Json } from '../trace/values.ts';
import { isSame } from './earlier.ts';
import { withEdit } from './edits.ts';
import type { Progress } from './progress.ts';

/** A text no longer than this is as quick to type again as to look for. */
const SHORT_TEXT = 20;

/** A change that the reader has made by hand. */
export interface Typing<T extends Json = Json> {
  /** The draft that was on their screen, which in a tab left behind is not the stored one. */
  readonly seen: T | undefined;
  readonly typed: T;
  readonly at: number;
}

/** Whether typing takes the stored draft's place: it was not seen, or most of it goes at once. */
export function replaces({ seen, typed }: Typing, stored: Json | undefined): boolean {
  if (stored === undefined) return false;
  if (!isSame(seen, stored)) return true;
  if (typeof stored !== 'string' || typeof typed !== 'string') return false;
  const removed = textChanges(stored, typed).reduce((sum, { from, to }) => sum + to - from, 0);
  return removed > Math.max(SHORT_TEXT, stored.length / 2);
}

export function withTypedEdit(progress: Progress, name: string, typing: Typing<string>): Progress {
  const edit = { text: typing.typed, at: typing.at };
  if (replaces(typing, progress.edits[name]?.text)) return withEdit(progress, name, edit);
  return { ...progress, edits: { ...progress.edits, [name]: edit } };
}
