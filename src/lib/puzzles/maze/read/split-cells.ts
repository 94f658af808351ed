import { MAZE_SIDE } from '../input.ts';
import { notes, refusals } from './messages.ts';
import { bare, isBlank, type Line, type Source } from './source.ts';

/** A line's cells, with none of the empty ones at its end. An empty cell is a space. */
export interface Row {
  readonly line: Line;
  readonly cells: string[];
  readonly offsets: number[];
}

const NUMBER = /^[+-]?\d{1,20}([.,]\d{0,20})?(e[+-]?\d{1,3})?$/i;
// Room for a margin and a column of row numbers, which are taken off later.
const MOST_CELLS = 2 * MAZE_SIDE.max + 200;
const SAMPLE_LINES = 200;

/** One spelling for each value: `'1'`, `1.0` and `true` are all 1. */
export function symbolOf(token: string): string {
  if (token.length < 2) return token || ' ';
  const text = token.replace(/^(["'])(.*)\1$/, '$2').trim();
  if (/^(true|false)$/i.test(text)) return text.length === 4 ? '1' : '0';
  return NUMBER.test(text) ? String(Number(text.replace(',', '.'))) : text || ' ';
}

function separatorOf(texts: readonly string[]): string | null {
  const share = (test: (text: string) => boolean): number =>
    texts.filter(test).length / texts.length;
  const all = texts.join('');
  const count = (separator: string): number => all.split(separator).length - 1;
  // Semicolons go first, since with them a comma is a decimal point.
  const [best] = [';', ',', '\t', '|']
    .filter((separator) => share((text) => text.includes(separator)) > 0.5)
    .filter((separator, _, found) => found.every((other) => 2 * count(separator) >= count(other)));
  if (best && (best !== '|' || !all.includes('  '))) return best;
  const isList = (text: string): boolean => {
    const tokens = text.split(/\s+/).map(symbolOf);
    return (
      tokens.length > 1 && tokens.every((token) => token.length < 4) && /\d|true|false/i.test(text)
    );
  };
  const hasZero = /0|false/i.test(all) || !/\d\d/.test(all);
  return hasZero && share(isList) > 0.5 ? ' ' : null;
}

function* tokensOf(text: string, separator: string | null): Generator<[string, number]> {
  if (separator === ' ') {
    for (const match of bare(text).matchAll(/\S+/g)) yield [symbolOf(match[0]), match.index];
    return;
  }
  let at = 0;
  for (const piece of separator === null ? bare(text) : bare(text).split(separator)) {
    if (separator === null) yield [piece, at];
    else yield [symbolOf(piece.trim()), at + Math.max(0, piece.search(/\S/))];
    at += piece.length + (separator?.length ?? 0);
  }
}

/** Splits lines at whatever separates their cells, or into characters if nothing does. */
export function splitCells(
  source: Source,
  lines: readonly Line[],
): { rows: Row[]; isSeparated: boolean } {
  const sample = lines.filter(({ text }) => !isBlank(text)).slice(0, SAMPLE_LINES);
  const trimmed = sample.map(({ text }) => bare(text).trim().slice(0, 2000));
  const separator = separatorOf(trimmed);
  const rows = lines.map((line): Row => {
    const row: Row = { line, cells: [], offsets: [] };
    for (const [symbol, at] of tokensOf(line.text, separator)) {
      if (row.cells.length > MOST_CELLS) source.refuse(line.offset, refusals.tooLarge);
      row.cells.push(symbol);
      row.offsets.push(line.offset + at);
    }
    while (row.cells.at(-1) === ' ') row.cells.pop();
    return row;
  });
  return { rows, isSeparated: separator !== null };
}

function keepCells(rows: readonly Row[], keep: (x: number) => boolean): Row[] {
  return rows.map(({ line, cells, offsets }) => ({
    line,
    cells: cells.filter((_, x) => keep(x)),
    offsets: offsets.filter((_, x) => keep(x)),
  }));
}

/**
 * Takes off a margin on the left, a column of row numbers, and spaces between characters.
 * `hasCorner` says that the columns were numbered after an empty cell, which promises row numbers.
 */
export function tidyColumns(
  source: Source,
  given: Row[],
  isSeparated: boolean,
  hasCorner: boolean,
): Row[] {
  let rows = given;
  const filled = (): Row[] => rows.filter(({ cells }) => cells.length > 0);
  const margin = Math.min(
    ...filled().map(({ cells }) => cells.findIndex((cell) => cell.trim() !== '')),
  );
  if (margin > 0) {
    rows = keepCells(rows, (x) => x >= margin);
    source.notes.push(notes.indent);
  }
  if (
    isSeparated &&
    isNumbering(
      filled().map(({ cells }) => cells[0]),
      hasCorner ? 1 : 4,
    )
  ) {
    rows = keepCells(rows, (x) => x > 0);
    source.notes.push(notes.numbering);
  }
  const isSpaced = ({ cells }: Row): boolean =>
    cells.every((cell, x) => x % 2 === 0 || cell === ' ');
  const isFull = ({ cells }: Row): boolean =>
    cells.length > 4 && cells.every((cell, x) => x % 2 === 1 || cell !== ' ');
  if (!isSeparated && filled().length > 1 && rows.every(isSpaced) && rows.some(isFull)) {
    rows = keepCells(rows, (x) => x % 2 === 0);
    source.notes.push(notes.spacedOut);
  }
  return rows;
}

/** Counting from 0 or 1 up to `least` or more, or along the alphabet, perhaps after an empty corner. */
export function isNumbering(cells: readonly string[], least = cells[0] === ' ' ? 3 : 4): boolean {
  const labels = cells[0] === ' ' ? cells.slice(1) : cells;
  const counts = (from: number): boolean => labels.every((label, i) => label === String(from + i));
  const spells = labels.slice(0, 26).every((label, i) => label === String.fromCharCode(65 + i));
  return (
    (labels.length > 2 && spells) || (Number(labels.at(-1)) >= least && (counts(0) || counts(1)))
  );
}
