import { EXIT_LETTERS, START_LETTERS } from './legend.ts';
import { notes } from './messages.ts';
import { bare, commonest, isBlank, type Line, type Source } from './source.ts';
import { isNumbering, type Row } from './split-cells.ts';

const END_LETTERS = START_LETTERS + EXIT_LETTERS;
const NUMBERS_LINE = /^\d{1,4}([\s,;x×*]{1,4}\d{1,4}){0,5}$/i;

/** Drops items from both ends while they fit, and returns the rest and the dropped. */
function trim<T>(items: readonly T[], drops: (item: T) => boolean): [kept: T[], dropped: T[]] {
  let [from, to] = [0, items.length];
  while (from < to && drops(items[from])) from++;
  while (from < to && drops(items[to - 1])) to--;
  return [items.slice(from, to), [...items.slice(0, from), ...items.slice(to)]];
}

function hasWord(text: string, wall: string | undefined): boolean {
  const words =
    text
      .slice(0, 500)
      .replace(/true|false/gi, '')
      .match(/\p{L}{2,}/gu) ?? [];
  return words.some((word) => {
    const strange = [...new Set(word)].filter(
      (letter) => !`${END_LETTERS}XxoO${wall ?? ''}`.includes(letter),
    );
    const isTerrain = /^[TWO]+$/.test(word) || word.includes(wall ?? '\n');
    return !isTerrain && strange.length > (word.length > 2 && /\p{Ll}{2}/u.test(word) ? 0 : 1);
  });
}

/** A row with a word in one cell is a faulty row, to be refused, and not a title to be skipped. */
function isMostlyCells(text: string): boolean {
  const fields = bare(text)
    .slice(0, 500)
    .trim()
    .split(/[\s,;]+/);
  const pieces = fields.length > 1 ? fields : [...fields[0]];
  const cells = pieces.filter((piece) => /^"?[0-3#%.SEFG]"?$/.test(piece)).length;
  return cells > 2 && cells >= 0.7 * pieces.length;
}

/** Takes off the titles, comments and empty lines above and below a maze. */
export function withoutProse(source: Source, lines: readonly Line[], wall?: string): Line[] {
  const [kept, dropped] = trim(
    lines,
    ({ text }) => isBlank(text) || (hasWord(text, wall) && !isMostlyCells(text)),
  );
  source.noteSkipped(dropped);
  return kept;
}

function numbersIn({ line }: Row): number[] | null {
  const text = bare(line.text).replaceAll('"', '').trim();
  return NUMBERS_LINE.test(text) ? text.split(/\D+/).map(Number) : null;
}

const symbolsOf = ({ cells }: Row): string[] => cells.filter((cell) => cell !== ' ').slice(0, 100);

/** Learns what a maze's rows are like from those in its middle, to tell what is not one. */
function headingTest(
  rows: readonly Row[],
  isSeparated: boolean,
): { isHeading(row: Row): boolean; isNumeric: boolean } {
  const filled = rows.filter(({ cells }) => cells.length > 0);
  // Reversed so that a tie goes to the lower row, since headings are above.
  const middle = filled.slice(filled.length >> 2, (filled.length >> 2) + 50).reverse();
  const width = commonest(middle.map(({ cells }) => cells.length));
  const symbols = middle.filter(({ cells }) => cells.length === width).flatMap(symbolsOf);
  const isNumeric = /\d/.test(commonest(symbols) ?? '');
  const usual = new Set([...symbols, ...END_LETTERS, ...(isNumeric ? '0123' : '#%.')]);

  function isHeading(row: Row): boolean {
    const cells = symbolsOf(row);
    const numbers = numbersIn(row)?.length ?? 0;
    const isRule = cells.length > 2 && cells.every((cell) => cell === '=');
    if (cells.length === 0 || isRule || isNumbering(row.cells)) return true;
    if (!isSeparated && numbers > (isNumeric ? 1 : 0) && (isNumeric || !usual.has(cells[0])))
      return true;
    const usualCount = cells.filter((cell) => usual.has(cell)).length;
    return row.cells.length !== width && 2 * usualCount <= cells.length;
  }

  return { isHeading, isNumeric };
}

/** Takes off what only shows itself beside the rows: sizes, column numbers, rules and the like. */
export function withoutHeadings(
  source: Source,
  given: readonly Row[],
  isSeparated: boolean,
): Row[] {
  const { isHeading, isNumeric } = headingTest(given, isSeparated);
  const mayBeSize = (row: Row): boolean => (numbersIn(row)?.length ?? 3) < 3;
  function isSizeOf(row: Row, body: readonly Row[]): boolean {
    const [a, b = a] = numbersIn(row) ?? [];
    const [height, width] = sizeOfRows(body, isNumeric);
    return mayBeSize(row) && ((a === height && b === width) || (a === width && b === height));
  }

  let [body, dropped] = trim(given, isHeading);
  // A size such as "3 3" or "10" is made of the very digits that rows are.
  const [rest, below] = trim(body.slice(1), isHeading);
  if (body.length > 2 && isSizeOf(body[0], rest))
    [body, dropped] = [rest, [body[0], ...below, ...dropped]];

  const sizes = dropped.filter((row) => mayBeSize(row) && row.line.offset < body[0]?.line.offset);
  const size = sizes.length === 1 ? sizes[0] : sizes.find((row) => isSizeOf(row, body));
  source.noteSkipped(dropped.filter((row) => row !== size).map(({ line }) => line));
  if (size) {
    const { line } = source.placeOf(size.line.offset);
    const [height, width] = sizeOfRows(body, isNumeric);
    source.notes.push(
      isSizeOf(size, body) ? notes.size(line) : notes.sizeDiffers(line, height, width),
    );
  }
  return body;
}

function sizeOfRows(rows: readonly Row[], isNumeric: boolean): [rows: number, cols: number] {
  const lengths = rows
    .map(({ cells }) => cells.length)
    .filter((length) => length > 0 || !isNumeric);
  return [lengths.length, Math.max(0, ...lengths)];
}
