/** `1 move`, `1,023 moves`. */
export function counted(count: number | bigint, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** Null where there is nothing to say. */
export function joined(sentences: readonly (string | null | undefined)[]): string | null {
  return sentences.filter(Boolean).join(' ') || null;
}
