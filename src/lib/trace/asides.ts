import type { Aside } from './timeline.ts';

/** The input that was read, as one text. */
export function typedText(asides: readonly Aside[]): string {
  return asides.map(({ kind, text }) => (kind === 'typed' ? text : '')).join('');
}
