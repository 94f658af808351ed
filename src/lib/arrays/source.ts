import type { Position, SourceFile } from '../trace/run.ts';
import type { Span } from '../trace/terms.ts';

/** A program's text, by line and by span. */
export interface Source {
  line(position: Position): string;
  /** Empty for a span of several lines, which is never a mere name. */
  text(file: string, span: Span): string;
}

export function sourceOf(files: readonly SourceFile[]): Source {
  const lines = new Map(files.map(({ name, text }) => [name, text.split(/\r\n?|\n/)]));
  const line = ({ file, line }: Position): string => lines.get(file)?.[line - 1] ?? '';
  return {
    line,
    text: (file, span) =>
      span.line === span.endLine
        ? line({ file, line: span.line }).slice(span.column, span.endColumn)
        : '',
  };
}

/** The names in a piece of code, leaving out its strings and its comment. */
export function namesIn(code: string): string[] {
  const bare = code.replace(/'[^']*'|"[^"]*"|(^|\s)#.*|;\s*\/\/.*/g, ' ');
  return bare.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];
}

/** The head of a loop through something that has a name. It captures the variable and that name. */
export const LOOP_OVER =
  /^\s*for\b[\s(]*(?:(?:const|let|var)\s+)?([\p{L}\d_$]+)\s+(?:in(?=[^)]*:)|of)\s+([\p{L}\d_$.#]+)\s*[:)]/u;
