// One rule holds for answers and for listings: typing changes a draft, and anything else that takes
// its place moves it to a list of earlier ones, from which the reader can bring it back.

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Ties go by content, so that two devices put the same drafts in the same order. */
export function newestFirst<T extends { readonly at: number }>(drafts: readonly T[]): T[] {
  return drafts.toSorted((a, b) => b.at - a.at || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
}
