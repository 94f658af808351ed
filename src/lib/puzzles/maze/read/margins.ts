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

/** Takes off the titles, comments and empty lines above and below a maze. */
export function withoutProse(source: Source, lines: readonly Line[], wall?: string): Line[] {
  const [kept, dropped] = trim(lines, ({ text }) => isBlank(text) || hasWord(text, wall));
  source.noteSkipped(dropped);
  return kept;
}

function numbersIn({ line }: Row): number[] | null {
  const text = bare(line.text).replaceAll('"', '').trim();
  return NUMBERS_LINE.test(text) ? text.split(/\D+/).map(Number) : null;
}

/** Takes off what only shows itself beside the rows: sizes, column numbers, rules and the like. */
export function withoutHeadings(
  source: Source,
  given: readonly Row[],
  isSeparated: boolean,
): Row[] {
  const filled = given.filter(({ cells }) => cells.length > 0);
  const middle = filled.slice(filled.length >> 2, (filled.length >> 2) + 50);
  const width = commonest(middle.reverse().map(({ cells }) => cells.length)) ?? 0;
  const symbols = middle.flatMap(({ cells }) => cells).filter((cell) => cell !== ' ');
  const isNumeric = /\d/.test(commonest(symbols) ?? '');
  const isUsual = (cell: string): boolean =>
    END_LETTERS.includes(cell) ||
    cell === commonest(symbols.slice(0, 200)) ||
    (isNumeric ? /^[0-3]$/ : /^[#%.]$/).test(cell);

  function isHeading(row: Row): boolean {
    const cells = row.cells.filter((cell) => cell !== ' ').slice(0, 100);
    if (cells.length === 0 || isNumbering(row.cells)) return true;
    const usual = cells.filter(isUsual).length;
    if (row.cells.length === width)
      return (
        usual === 0 &&
        middle.length > 1 &&
        !cells.some((cell) => symbols.includes(cell) && !middle.includes(row))
      );
    const isApart = isNumeric && !isSeparated && (numbersIn(row)?.length ?? 0) > 1;
    return isApart || 2 * usual <= cells.length;
  }

  const [rows, dropped] = trim(given, isHeading);
  const fits = (numbers: number[] | null, body: readonly Row[]): boolean => {
    const [a, b = a] = numbers ?? [];
    const [height, wide] = sizeOfRows(body, isNumeric);
    return (
      (numbers?.length ?? 3) < 3 && ((a === height && b === wide) || (a === wide && b === height))
    );
  };
  // A size such as "3 3" or "10" is made of the very digits that rows are.
  if (rows.length > 2 && fits(numbersIn(rows[0]), trim(rows.slice(1), isHeading)[0])) {
    dropped.push(...rows.splice(0, 1));
  }
  const [body] = trim(rows, ({ cells }) => cells.length === 0);
  const above = dropped.filter(({ line }) => line.offset < (body[0]?.line.offset ?? 0));
  const sizes = above.filter((row) => (numbersIn(row)?.length ?? 3) < 3);
  const size = sizes.length === 1 ? sizes[0] : sizes.find((row) => fits(numbersIn(row), body));
  source.noteSkipped(dropped.filter((row) => row !== size).map(({ line }) => line));
  if (size) {
    const { line } = source.placeOf(size.line.offset);
    const isRight = fits(numbersIn(size), body);
    source.notes.push(
      isRight ? notes.size(line) : notes.sizeDiffers(line, ...sizeOfRows(body, isNumeric)),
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
