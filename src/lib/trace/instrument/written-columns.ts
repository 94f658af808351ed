// Stripping types keeps lines but moves columns. The stripper's source map cannot mend that: it
// loses its place at the first template that starts or ends with a `${}`.
import { LINE_BREAK, type ParsedFile } from './parse.ts';

const TOKEN = /[\p{ID_Continue}$]+|=>|\S/gu;
/** What the stripper adds to a constructor for its parameter properties. */
const ADDED = /(?:;this\.([\p{ID_Continue}$]+) = \1)+;/gu;

/** By column of a stripped line, where the token that starts or ends there does so as written. */
type Columns = Record<'start' | 'end', Map<number, number>>;

/** The next token with some text, passing over whole types, whose brackets match, if it can. */
function findToken(tokens: readonly RegExpExecArray[], from: number, text: string): number {
  let first = -1;
  for (let i = from, depth = 0; i < tokens.length; i++) {
    const [token] = tokens[i];
    if (token === text && depth <= 0) return i;
    if (token === text && first < 0) first = i;
    if ('([{<'.includes(token)) depth++;
    if (')]}>'.includes(token)) depth = Math.max(0, depth - 1);
  }
  return first;
}

function align(stripped: string, written: string): Columns {
  const columns: Columns = { start: new Map(), end: new Map() };
  const tokens = [...written.matchAll(TOKEN)];
  const isOwn = (text: string) => written.includes(text);
  const kept = stripped.replace(ADDED, (text) => (isOwn(text) ? text : ' '.repeat(text.length)));
  let next = 0;
  for (const { 0: text, index } of kept.matchAll(TOKEN)) {
    const found = findToken(tokens, next, text);
    if (found < 0) continue;
    columns.start.set(index, tokens[found].index);
    columns.end.set(index + text.length, tokens[found].index + text.length);
    next = found + 1;
  }
  return columns;
}

export type Place = readonly [line: number, column: number];

/** Finds where offsets of the code are in the file as written; null for what the stripper added. */
export function writtenPlaces({ file, code, isTypeScript }: ParsedFile) {
  const starts = [0];
  for (const { 0: text, index } of code.matchAll(new RegExp(LINE_BREAK, 'g'))) {
    starts.push(index + text.length);
  }
  const stripped = isTypeScript ? code.split(LINE_BREAK) : [];
  const written = isTypeScript ? file.text.split(LINE_BREAK) : [];
  const aligned = new Map<number, Columns>();

  return (offset: number, side: keyof Columns): Place | null => {
    let [line, high] = [0, starts.length - 1];
    while (line < high) {
      const middle = (line + high + 1) >> 1;
      if (starts[middle] <= offset) line = middle;
      else high = middle - 1;
    }
    const column = offset - starts[line];
    if (!aligned.has(line) && stripped[line] === written[line]) return [line + 1, column];
    if (!aligned.has(line)) aligned.set(line, align(stripped[line], written[line] ?? ''));
    const found = aligned.get(line)?.[side].get(column);
    return found === undefined ? null : [line + 1, found];
  };
}
