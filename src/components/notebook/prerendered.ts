import { createContext } from 'preact';
import type { TokenLines } from '../editor/tokens.ts';

/** The welcome's cells as the build drew them, by their text, so a first visit needs no parser. */
export interface Prerendered {
  readonly html: readonly (readonly [text: string, html: string])[];
  readonly tokens: readonly (readonly [text: string, lines: TokenLines])[];
}

export const KnownHtml = createContext<Prerendered['html']>([]);
