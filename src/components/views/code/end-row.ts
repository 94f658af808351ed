export interface Row {
  readonly line: number;
  readonly source: string;
}

const ONLY_CLOSES = /^\s*\}[\s)\];,]*$/;

/**
 * The line that stands for the end of a function: its closing brace, or else the blank line below
 * it. Its last line of code may never have run, so with neither, the end needs a row of its own.
 */
export function endRow(rows: readonly Row[], lastLine: number): number | null {
  const index = rows.findIndex(({ line }) => line === lastLine);
  if (ONLY_CLOSES.test(rows[index]?.source ?? '')) return lastLine;
  const below = rows[index + 1];
  return below?.source.trim() === '' ? below.line : null;
}
