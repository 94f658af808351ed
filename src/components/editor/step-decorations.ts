import { type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { StepMarks } from './step-marks.ts';

export const showStep = StateEffect.define<StepMarks | null>();

class EndNote extends WidgetType {
  private readonly note: string;
  private readonly hasOwnRow: boolean;

  constructor(note: string, hasOwnRow: boolean) {
    super();
    this.note = note;
    this.hasOwnRow = hasOwnRow;
  }

  override toDOM(): HTMLElement {
    const element = document.createElement(this.hasOwnRow ? 'div' : 'span');
    element.className = this.hasOwnRow ? 'editor-end editor-step is-current' : 'editor-end';
    element.textContent = this.note;
    return element;
  }
}

function decorationsFor(doc: Text, marks: StepMarks | null): DecorationSet {
  if (marks === null) return Decoration.none;
  const { states, current, end } = marks;
  const ranges: Range<Decoration>[] = [];
  for (const [line, state] of states) {
    if (line > doc.lines) continue;
    const attributes = line === current ? { 'aria-current': 'step' } : undefined;
    const mark = Decoration.line({ class: `editor-step is-${state}`, attributes });
    ranges.push(mark.range(doc.line(line).from));
  }
  if (end && end.line <= doc.lines) {
    const widget = new EndNote(end.note, end.hasOwnRow);
    const note = Decoration.widget({ widget, side: 1, block: end.hasOwnRow });
    ranges.push(note.range(doc.line(end.line).to));
  }
  return Decoration.set(ranges, true);
}

/** The marks last until the text changes, as they describe the text that ran. */
export const stepDecorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((each) => each.is(showStep));
    if (effect) return decorationsFor(transaction.newDoc, effect.value);
    return transaction.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
