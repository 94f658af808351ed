import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

export interface EditorProblem {
  /** From 1, as is the column. Without a column the whole line is underlined. */
  readonly line: number;
  readonly column?: number;
  readonly message: string;
}

export const showProblem = StateEffect.define<EditorProblem | null>();

/** What to underline: never nothing, even where the mistake is that the text ended. */
export function problemRange(doc: Text, problem: EditorProblem): { from: number; to: number } {
  let line = doc.line(Math.max(1, Math.min(problem.line, doc.lines)));
  const wasBlank = line.text.trim() === '';
  while (line.text.trim() === '' && line.number > 1) line = doc.line(line.number - 1);
  const end = line.text.trimEnd().length;
  if (problem.column === undefined || wasBlank) {
    return { from: line.from + Math.max(0, line.text.search(/\S/)), to: line.from + end };
  }
  const start = Math.max(0, Math.min(problem.column - 1, end - 1));
  const word = /^\s*(?:[\p{L}\p{N}_$]+|\S)/u.exec(line.text.slice(start));
  return { from: line.from + start, to: line.from + start + (word?.[0].length ?? 0) };
}

function marksFor(doc: Text, problem: EditorProblem | null): DecorationSet {
  if (problem === null) return Decoration.none;
  const { from, to } = problemRange(doc, problem);
  if (from === to) return Decoration.none;
  return Decoration.set([
    Decoration.line({ class: 'editor-problem-line' }).range(doc.lineAt(from).from),
    Decoration.mark({ class: 'editor-problem', attributes: { title: problem.message } }).range(
      from,
      to,
    ),
  ]);
}

/** The underline lasts until the text changes, as it describes the text that ran. */
export const problemMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((each) => each.is(showProblem));
    if (effect) return marksFor(transaction.newDoc, effect.value);
    return transaction.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
