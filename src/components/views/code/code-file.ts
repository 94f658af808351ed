import type { SourceFile } from '../../../lib/trace/run.ts';
import type { Token, TokenKind, TokenLines } from '../../editor/tokens.ts';

/** A file to show. One of the book's own comes coloured, and without its region markers. */
export interface CodeFile extends SourceFile {
  /** For each character of the text, the index of its kind in `TOKEN_KINDS`. */
  readonly colours?: string;
  readonly hasRegions?: boolean;
}

export const TOKEN_KINDS: readonly TokenKind[] = [
  'plain',
  'keyword',
  'string',
  'number',
  'comment',
  'function',
  'type',
  'punctuation',
];

export const REGION_MARKER = /^\s*(?:\/\/|#) ?#?(end)?region\b ?(.*)/;

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function withoutMarkers(text: string): string {
  return linesOf(text)
    .filter((line) => !REGION_MARKER.test(line))
    .join('\n');
}

/** The number that each line bears, as in the editor; 0 for a marker, which is never shown. */
export function lineNumbers({ text, hasRegions }: CodeFile): number[] {
  let count = 0;
  return linesOf(text).map((line) => (hasRegions && REGION_MARKER.test(line) ? 0 : ++count));
}

export function colouredLines(text: string, colours: string): TokenLines {
  let start = 0;
  return text.split('\n').map((line) => {
    const runs = colours.slice(start, start + line.length).matchAll(/(.)\1*/g);
    start += line.length + 1;
    return Array.from(runs, (run): Token => {
      return { text: line.slice(run.index, run.index + run[0].length), kind: TOKEN_KINDS[+run[1]] };
    });
  });
}

const IMPORTS = /^(?:(?:import [^;=]*?';|(?:from \S+ )?import (?:\([^)]*\)|[\w, ]+\n))\s*)*/;

/** The indices of the lines worth showing: a file of the book's starts below its imports. */
export function shownLines(file: CodeFile): number[] {
  const first = file.hasRegions ? linesOf(IMPORTS.exec(file.text)?.[0] ?? '').length - 1 : 0;
  const end = linesOf(file.text.trimEnd()).length;
  return lineNumbers(file).flatMap((number, at) => (number && at >= first && at < end ? [at] : []));
}
