import type { Extension } from '@codemirror/state';
import { type EditorView, GutterMarker, gutter, keymap, lineNumbers } from '@codemirror/view';
import { messages } from './messages.ts';
import type { LineBreakpoints } from './step-marks.ts';

class BreakpointButton extends GutterMarker {
  readonly line: number;
  readonly isSet: boolean;

  constructor(line: number, isSet: boolean) {
    super();
    this.line = line;
    this.isSet = isSet;
  }

  override eq(other: BreakpointButton): boolean {
    return other.line === this.line && other.isSet === this.isSet;
  }

  override toDOM(): HTMLElement {
    const button = document.createElement('button');
    button.type = 'button';
    button.tabIndex = -1;
    button.textContent = String(this.line);
    button.dataset.line = String(this.line);
    button.setAttribute('aria-label', messages.breakpoint(this.line));
    button.setAttribute('aria-pressed', String(this.isSet));
    return button;
  }
}

const lineAt = (view: EditorView, place: number): number => view.state.doc.lineAt(place).number;

/** Plain numbers, or with breakpoints, buttons that set them. F9 sets one on the caret's line. */
export function numberLines(breakpoints: LineBreakpoints | undefined): Extension {
  if (!breakpoints) return lineNumbers();

  function toggle(line: number): boolean {
    if (line > 0) breakpoints?.toggle(line);
    return true;
  }

  return [
    gutter({
      class: 'cm-lineNumbers has-buttons',
      lineMarker(view, { from }) {
        const line = lineAt(view, from);
        return new BreakpointButton(line, breakpoints.lines.includes(line));
      },
      lineMarkerChange: ({ docChanged }) => docChanged,
      domEventHandlers: {
        // The button is drawn again when it is pressed, so it must not take the focus.
        mousedown: () => true,
        click: (_view, _line, { target }) => toggle(Number((target as HTMLElement).dataset.line)),
      },
    }),
    keymap.of([{ key: 'F9', run: (view) => toggle(lineAt(view, view.state.selection.main.head)) }]),
  ];
}
