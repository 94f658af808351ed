import { notes, refusals } from './messages.ts';
import { type Line, MOST_LINES, type Source } from './source.ts';

const STRING = /"([^"\n]{0,8200})"|'([^'\n]{0,8200})'/g;
const BLOCK = /("""|'''|`{1,3})(?:[a-z]{1,12}(?=\n)|\\)?/g;
const COMMENT = /'.'|"."|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|#.*/g;
const CELLS_ALONE = /^(?:true|false)$|^-?\d[.,]\d*$/i;

/** The rows of a maze pasted from a program. Null if the text is no such thing. */
export function unwrapCode(source: Source): Line[] | null {
  const lines = inBlock(source) ?? inStrings(source) ?? inBrackets(source);
  if (lines) source.notes.push(notes.code);
  return lines;
}

const symbolsIn = (text: string): number => text.length - text.replace(/[\d#%.+|-]/g, '').length;

/** Whether the lines hold most of what could be a maze, and so are not some title's aside. */
function holdsMaze(lines: readonly Line[], text: string): boolean {
  return 2 * symbolsIn(lines.map((line) => line.text).join('')) > symbolsIn(text);
}

/** A string of many lines, or a fenced block. */
function inBlock(source: Source): Line[] | null {
  const { text } = source;
  const [opening] = text.matchAll(BLOCK);
  if (!opening) return null;
  const offset = opening.index + opening[0].length;
  const end = text.indexOf(opening[1], offset);
  const block = { text: text.slice(offset, end), offset };
  const isRows = end > 0 && !/[[{"']/.test(block.text);
  return isRows && holdsMaze([block], text) ? source.linesOf(block) : null;
}

/** A string for each row. */
function inStrings({ text }: Source): Line[] | null {
  const lines: Line[] = [];
  let cells = 0;
  for (const match of text.matchAll(STRING)) {
    const content = (match[1] ?? match[2]).replace(/\\n$/, '');
    if (content.length < 2 || CELLS_ALONE.test(content)) cells++;
    else lines.push({ text: content, offset: match.index + 1 });
    if (cells + lines.length > MOST_LINES) return null;
  }
  return lines.length > Math.max(1, cells) && holdsMaze(lines, text) ? lines : null;
}

/** A pair of brackets for each row, or one pair around them all. */
function inBrackets(source: Source): Line[] | null {
  if (!/[[{(]/.test(source.text)) return null;
  const text = source.text.replace(COMMENT, (found) =>
    /^['"]/.test(found) ? found : found.replace(/[^\n]/g, ' '),
  );
  const runs: Line[][] = [];
  let lastEnd = -1;
  let groups = 0;
  for (const match of text.matchAll(/[[{(]([^[\]{}()]*)[\]})]/g)) {
    if (++groups > MOST_LINES) source.refuse(match.index, refusals.tooLarge);
    const isSubscript = match[0][0] === '[' && /[\w\]]/.test(text[match.index - 1] ?? '');
    if (isSubscript || !/[\d'"]|true|false/i.test(match[1])) continue;
    const between = text.slice(lastEnd, match.index).replace(/new \w+ ?\[\]|list/g, '');
    if (lastEnd < 0 || /[^\s,;]/.test(between)) runs.push([]);
    runs[runs.length - 1].push({ text: match[1], offset: match.index + 1 });
    lastEnd = match.index + match[0].length;
  }
  const sizeOf = (run: Line[]): number => run.reduce((sum, line) => sum + line.text.length, 0);
  const [rows] = runs.sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!rows) return null;
  if (rows.length > 1 && /[^\s\d]|\d\s+\d|\d{3}/.test(rows[0].text.slice(0, 200))) {
    const isTable = rows.length > 2 || holdsMaze(rows, text) || /=\s*[[{(]/.test(text);
    if (isTable)
      return rows.map(({ text, offset }) => ({ text: text.replace(/\s/g, ' '), offset }));
  }
  if (!holdsMaze(rows, source.text) && !/=\s*[[{]/.test(text)) return null;
  return rows.length > 1 ? rows : source.linesOf(rows[0]);
}
