import { fileNameIn, LANGUAGES, type Language, languageOfFile } from '../languages/languages.ts';
import type { Position, Problem, SourceFile } from '../trace/run.ts';
import { messages } from './messages.ts';

/** Cells as one program, and the way back from its lines to theirs. */
export interface JoinedCells {
  readonly file: SourceFile;
  /** The index of the cell that holds a position; null in an imported file. */
  cellAt(position: Position): number | null;
  toCell<P extends Position>(position: P): P;
  /** Puts a problem's position, and the lines that its words mention, in the cells' terms. */
  reword(problem: Problem, shownIn: number): Problem;
}

/** Python takes these only at the very top, and today's Python has what they ask for. */
const FUTURE = /^from __future__ import [\w, ]+$/gm;

export function joinCells(
  cells: readonly SourceFile[],
  language: Language,
  stem = 'notebook',
): JoinedCells {
  // A lone cell that is named as a file runs as that file.
  const isFile = cells.length === 1 && languageOfFile(cells[0].name) === language;
  const name = isFile ? cells[0].name : fileNameIn(language, stem);
  // Without the semicolon, a cell that opens with a bracket would continue the one above.
  const between = `\n${LANGUAGES[language].syntax.endOfStatement}\n`;
  const lengths = cells.map(({ text }) => text.split('\n').length);
  const starts = [1];
  for (const length of lengths.slice(0, -1)) starts.push(starts[starts.length - 1] + length + 1);

  function cellAt({ file, line }: Position): number | null {
    if (file !== name) return null;
    const next = starts.findIndex((start) => start > line);
    return next < 0 ? starts.length - 1 : Math.max(0, next - 1);
  }

  function toCell<P extends Position>(position: P): P {
    const index = cellAt(position);
    if (index === null) return position;
    const line = Math.max(1, Math.min(position.line - starts[index] + 1, lengths[index]));
    return { ...position, file: cells[index].name, line };
  }

  function reword(problem: Problem, shownIn: number): Problem {
    const { position, message } = problem;
    if (position && position.file !== name) return problem;
    const renumber = (words: string): string =>
      words.replace(/`[^`]*`|\b([Ll])ine (\d+)/g, (whole, initial?: string, number?: string) => {
        if (!initial) return whole;
        const { file, line } = toCell({ file: name, line: Number(number) });
        const place = file === cells[shownIn].name ? `line ${line}` : messages.lineOf(line, file);
        return initial + place.slice(1);
      });
    // What a program throws is its own text, whatever lines it speaks of.
    const isOwnText = problem.step !== null;
    const thrown = message.replace(/^\w+: /, '');
    const parts = isOwnText && thrown ? problem.explanation.split(thrown) : [problem.explanation];
    return {
      ...problem,
      position: position && toCell(position),
      message: isOwnText ? message : renumber(message),
      explanation: parts.map(renumber).join(thrown),
    };
  }

  const text = cells
    .map(({ text }, index) => (index === 0 ? text : text.replace(FUTURE, '# $&')))
    .join(between);
  return { file: { name, text }, cellAt, toCell, reword };
}
