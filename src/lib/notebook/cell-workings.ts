import type { SourceFile } from '../trace/run.ts';
import { mapTerms, type Span, type Working } from '../trace/terms.ts';
import type { JoinedCells } from './joined-cells.ts';
import { lastValueWrapping } from './jupyter/last-value.ts';

/**
 * Gives a statement the columns that it has in the cells as they are `shown`. In the program that
 * ran, a line may have gained the last value's wrapping, or lost a magic such as `%time`.
 */
export function columnsAsShown(joined: JoinedCells, shown: readonly SourceFile[]) {
  const { name: file, text: program } = joined.file;
  const ran = program.split('\n');
  const written = shown.map(({ text }) => text.split('\n'));

  function shownLine(line: number): string {
    const position = { file, line };
    return written[joined.cellAt(position) ?? 0][joined.toCell(position).line - 1] ?? '';
  }

  function columnOf(line: number, column: number): number {
    const own = shownLine(line);
    let [text = '', at] = [ran[line - 1], column];
    if (text === own) return at;
    const added = lastValueWrapping(text);
    if (added) {
      text = text.slice(0, added.column) + text.slice(added.column + added.length);
      if (at > added.column) at -= added.length;
    }
    const magic = own.search(/%\w/);
    const isLost = magic >= 0 && !text.startsWith(own.slice(0, magic + 2));
    return isLost && at >= magic ? at + own.length - text.length : at;
  }

  const moved = (span: Span, endColumn = span.endColumn): Span => ({
    ...span,
    column: columnOf(span.line, span.column),
    endColumn: columnOf(span.endLine, endColumn),
  });

  return (working: Working): Working => {
    if (working.file !== file) return working;
    const { span } = working;
    const terms = mapTerms(working.terms, (term) => ({ span: moved(term.span) }));
    const wrapping = lastValueWrapping(ran[span.line - 1] ?? '');
    if (wrapping?.column !== span.column) return { ...working, terms, span: moved(span) };
    const endColumn = span.endColumn - (wrapping.isBracketed ? 1 : 0);
    return { ...working, terms, span: moved(span, endColumn), role: 'other' };
  };
}
