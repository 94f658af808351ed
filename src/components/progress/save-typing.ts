import { withTypedEdit } from '../../lib/progress/typing.ts';
import { progressStore } from './progress-store.ts';

/** `seen` is the edit that the reader typed into; null for the book's text. */
export function saveTyping(name: string, seen: string | null, typed: string): void {
  const typing = { seen: seen ?? undefined, typed, at: Date.now() };
  progressStore.update((progress) => withTypedEdit(progress, name, typing));
}
