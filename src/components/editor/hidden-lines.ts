import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

export const showHiddenLines = StateEffect.define<readonly number[]>();

const mark = Decoration.line({ class: 'editor-hidden-line' });

/** Marks the lines that students will not see. The marks follow an edit until new ones come. */
export const hiddenLineMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const lines: readonly number[] | undefined = effects.find((each) =>
      each.is(showHiddenLines),
    )?.value;
    if (!lines) return marks.map(changes);
    return Decoration.set(
      lines
        .filter((line) => line <= newDoc.lines)
        .map((line) => mark.range(newDoc.line(line).from)),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
