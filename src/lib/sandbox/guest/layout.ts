const LINE_WIDTH = 80;
const BEYOND_LATIN = /[\u0300-\uffff]/;
const WIDE = /[\p{Emoji_Presentation}\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/gu;

/** The columns that a text takes in a terminal, where emoji and East Asian letters take two. */
function widthOf(text: string): number {
  if (!BEYOND_LATIN.test(text)) return text.length;
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, '').replace(WIDE, '  ')].length;
}

const padded = (text: string, width: number) => text + ' '.repeat(width - widthOf(text));

/** Puts entries on one line where they fit, and otherwise one to a line, as Node does. */
export function enclose(
  start: string,
  entries: readonly string[],
  end: string,
  indent: number,
  mayShareLine: boolean,
  width = LINE_WIDTH,
): string {
  const line = entries.join(', ');
  const fits = line.length + 2 + indent + start.length + 10 <= width;
  if (mayShareLine && fits && !line.includes('\n')) return `${start} ${line} ${end}`;
  const margin = `\n${' '.repeat(indent)}`;
  return `${start}${margin}  ${entries.join(`,${margin}  `)}${margin}${end}`;
}

/** Sets many short cells in rows that make a roughly square block. `count` leaves out any note. */
export function inColumns(
  entries: readonly string[],
  count: number,
  indent: number,
  alignRight: boolean,
  width = LINE_WIDTH,
): readonly string[] {
  const cells = entries.slice(0, count);
  const widest = Math.max(...cells.map(widthOf)) + 2;
  const total = cells.reduce((sum, cell) => sum + widthOf(cell) + 2, 0);
  if (widest * 3 + indent >= width || (total / widest <= 5 && widest > 8)) return entries;
  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / entries.length), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * count) / typical);
  const columns = Math.min(square, Math.floor((width - indent) / widest), 12);
  if (columns <= 1) return entries;

  const widths = Array<number>(columns).fill(0);
  cells.forEach((cell, i) => {
    widths[i % columns] = Math.max(widths[i % columns], widthOf(cell));
  });
  const rows: string[] = [];
  for (let first = 0; first < count; first += columns) {
    const row = cells.slice(first, first + columns).map((cell, column, all) => {
      const isLast = column === all.length - 1;
      if (alignRight) return cell.padStart(widths[column]) + (isLast ? '' : ', ');
      return isLast ? cell : padded(`${cell}, `, widths[column] + 2);
    });
    rows.push(row.join(''));
  }
  return [...rows, ...entries.slice(count)];
}

const ESCAPES: Record<string, string> = { 8: 'b', 9: 't', 10: 'n', 12: 'f', 13: 'r', 92: '\\' };

export function quote(text: string): string {
  const marks = text.includes('${') ? ["'", '"'] : ["'", '"', '`'];
  const mark = marks.find((each) => !text.includes(each)) ?? "'";
  const escaped = text.replace(/[\p{Cc}\p{Cs}\\']/gu, (character) => {
    const code = character.charCodeAt(0);
    if (character === "'") return mark === "'" ? "\\'" : "'";
    if (code > 255) return `\\u${code.toString(16).toUpperCase()}`;
    return `\\${ESCAPES[code] ?? `x${code.toString(16).toUpperCase().padStart(2, '0')}`}`;
  });
  return mark + escaped + mark;
}

/** A long string is broken after each of its own line ends. */
export function quoteLines(text: string, indent: number, width = LINE_WIDTH): string {
  if (text.length <= 16 || text.length <= width - indent - 4) return quote(text);
  const lines = text.split(/(?<=\n)/);
  return lines.map(quote).join(` +\n${' '.repeat(indent + 2)}`);
}

/** `console.table`'s box. */
export function drawTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i])), 0),
  );
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = rows.map(
    (row) => `│ ${row.map((cell, i) => padded(cell, widths[i])).join(' │ ')} │`,
  );
  return [rule('┌', '┬', '┐'), head, rule('├', '┼', '┤'), ...body, rule('└', '┴', '┘')].join('\n');
}
