import { InputError } from '../../../common/input-error.ts';
import type { Point } from '../rules.ts';
import { notes, refusals } from './messages.ts';

/** A fault in a maze's text. Lines and columns count from 1, as an editor's do. */
export class MazeFileError extends InputError {
  readonly line: number;
  readonly column: number;

  constructor(line: number, column: number, cause: string) {
    super(`Line ${line}, column ${column}: ${cause}`);
    this.line = line;
    this.column = column;
  }
}

/** A piece of the text that may be a row, and where it starts. */
export interface Line {
  readonly text: string;
  readonly offset: number;
}

/** What one form's reader finds, before the ends are settled. */
export interface Layout {
  readonly grid: number[][];
  readonly starts: readonly Point[];
  readonly exits: readonly Point[];
  readonly isBook?: boolean;
  readonly thinWalls?: boolean;
  readonly otherWall?: string;
  offsetOf(cell: Point): number;
}

// Far past what a maze within the limit needs, however it is spaced or titled.
export const MOST_LINES = 10_000;
export const LONGEST_LINE = 40_000;

/** The text being read, and the guesses made so far. */
export class Source {
  readonly text: string;
  readonly notes: string[] = [];

  constructor(text: string) {
    this.text = text
      .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
      .replace(/[\ufeff\u200b\u2060]/g, '')
      .replace(/[\u00a0\u2007\u202f\u3000]/g, ' ')
      .replace(/[“”]/g, '"')
      .replace(/[‘’]/g, "'")
      .replaceAll('\x1a', ' ');
  }

  placeOf(offset: number): { line: number; column: number } {
    let line = 1;
    let start = 0;
    for (let end = this.text.indexOf('\n'); end >= 0 && end < offset; ) {
      line++;
      start = end + 1;
      end = this.text.indexOf('\n', start);
    }
    return { line, column: offset - start + 1 };
  }

  refuse(offset: number, cause: string): never {
    const { line, column } = this.placeOf(offset);
    throw new MazeFileError(line, column, cause);
  }

  /** Splits a piece of the text into lines. */
  linesOf({ text, offset }: Line): Line[] {
    let next = offset;
    return text
      .trimEnd()
      .split('\n', MOST_LINES + 1)
      .map((piece, index) => {
        if (index === MOST_LINES) this.refuse(next, refusals.tooLarge);
        const line = { text: piece, offset: next };
        next += piece.length + 1;
        return line;
      });
  }

  noteSkipped(lines: readonly Line[]): void {
    const said = lines.filter(({ text }) => !isBlank(text));
    const lineOf = ({ offset }: Line): number => this.placeOf(offset).line;
    if (said.length > 3) this.notes.push(notes.skippedMany(said.length, lineOf(said[0])));
    else
      this.notes.push(...said.map((line) => notes.skipped(lineOf(line), bare(line.text).trim())));
  }
}

/** A spreadsheet saves an empty row as its separators. */
export function isBlank(text: string): boolean {
  return !/[^\s,;"]/.test(text);
}

/** Without the spaces and separators at its end. */
export function bare(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t,;'.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

export function commonest<T>(items: Iterable<T>): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
