import Papa from 'papaparse';

export type CsvCell = string | number | null;

/** Semicolons go with decimal commas, as Excel expects in much of Europe. */
export type Separator = ',' | ';';

/**
 * A spreadsheet runs a cell that starts with one of these, and an apostrophe keeps it text.
 * One that takes `;` for the separator starts a cell after it, too.
 */
function asText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/(^|;)(?=[ "]?[=+\-@＝＋－＠])/g, "$1'");
}

export function toCsv(rows: readonly (readonly CsvCell[])[], separator: Separator = ','): string {
  function written(cell: CsvCell): string {
    if (typeof cell !== 'number') return asText(cell ?? '');
    return separator === ';' ? `${cell}`.replace('.', ',') : `${cell}`;
  }
  const cells = rows.map((row) => row.map(written));
  return `${Papa.unparse(cells, { delimiter: separator, newline: '\r\n' })}\r\n`;
}
