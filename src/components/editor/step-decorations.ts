import { Prec, type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { callMarks, markClass, type StepMarks } from './step-marks.ts';

export const showStep = StateEffect.define<StepMarks | null>();

class EndNote extends WidgetType {
  private readonly note: string;
  private readonly hasOwnRow: boolean;

  constructor(note: string, hasOwnRow: boolean) {
    super();
    this.note = note;
    this.hasOwnRow = hasOwnRow;
  }

  override eq({ note, hasOwnRow }: EndNote): boolean {
    return note === this.note && hasOwnRow === this.hasOwnRow;
  }

  override toDOM(): HTMLElement {
    const element = document.createElement(this.hasOwnRow ? 'div' : 'span');
    element.className = this.hasOwnRow ? `editor-end ${markClass('current')}` : 'editor-end';
    element.textContent = this.note;
    return element;
  }
}

function decorationsFor(doc: Text, marks: StepMarks | null): DecorationSet {
  if (marks === null) return Decoration.none;
  const { calls, end } = marks;
  const ranges: Range<Decoration>[] = [];
  for (const [line, digits] of calls) {
    if (line > doc.lines) continue;
    const { from: start, length } = doc.line(line);
    for (const { from, to, className } of callMarks(digits.slice(0, length))) {
      const mark = Decoration.mark({ tagName: 'mark', class: className });
      ranges.push(mark.range(start + from, start + to));
    }
  }
  if (end && end.line <= doc.lines) {
    const widget = new EndNote(end.note, end.hasOwnRow);
    const note = Decoration.widget({ widget, side: 1, block: end.hasOwnRow });
    ranges.push(note.range(doc.line(end.line).to));
  }
  return Decoration.set(ranges, true);
}

/** The awaited calls and the note at a function's end. They last until the text that ran changes. */
export const stepDecorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((each) => each.is(showStep));
    if (effect) return decorationsFor(transaction.newDoc, effect.value);
    return transaction.docChanged ? Decoration.none : marks;
  },
  // A call's mark goes round the colours of its tokens, and is not cut up by them.
  provide: (field) => Prec.lowest(EditorView.decorations.from(field)),
});
