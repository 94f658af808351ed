/** Null where there is nothing to say. */
export function joined(sentences: readonly (string | null | undefined)[]): string | null {
  return sentences.filter(Boolean).join(' ') || null;
}
