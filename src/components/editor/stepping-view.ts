import { countColumn } from '@codemirror/state';
import { EditorView, type EditorViewConfig, ViewPlugin } from '@codemirror/view';
import { showStep } from './step-decorations.ts';
import { type LineState, markClass, type StepMarks } from './step-marks.ts';

/** In characters: the padding of a note and of its line. */
const NOTE_MARGINS = 5;
const MOST_TRIES = 3;

const signOf = (marks: StepMarks | null): string =>
  JSON.stringify(marks && [marks.end, ...marks.calls]);

/** CodeMirror's watch on its own elements, which it has no option against. */
interface Observer {
  ignore(change: () => void): void;
  readSelectionRange?(): boolean;
}

function light(line: Element, state: LineState | undefined, isCurrent: boolean): void {
  const own = line.className.replace(/ ?\blit-line line-\w+/, '');
  const classes = state ? `${own} ${markClass(state)}` : own;
  if (classes !== line.className) line.className = classes;
  if (isCurrent) line.setAttribute('aria-current', 'step');
  else line.removeAttribute('aria-current');
}

/** An editor that shows the steps of a run, and measures the page only when one needs it to. */
export class SteppingView extends EditorView {
  private marks: StepMarks | null = null;
  /** The text that the marks were put on. An edit clears them. */
  private markedText: unknown;
  private lit = new Map<Element, LineState>();
  private isQuiet = false;
  private retry = 0;
  private readonly seen = { top: 0, width: 0, height: 0 };
  private readonly resizing = new ResizeObserver(() => {
    this.look();
    this.followLine();
  });

  constructor(config: EditorViewConfig) {
    super(config);
    this.scrollDOM.addEventListener('scroll', () => this.look(), { passive: true });
    this.resizing.observe(this.scrollDOM);
  }

  setStep(marks: StepMarks | null): void {
    const before = this.marks;
    this.marks = marks;
    if (this.markedText !== this.state.doc || signOf(marks) !== signOf(before)) {
      this.markedText = this.state.doc;
      this.quietly(() => this.dispatch({ effects: showStep.of(marks) }));
      if (this.takesRoom(marks) || this.takesRoom(before)) this.requestMeasure();
    }
    this.lightLines();
    this.followLine();
  }

  /** Most steps change only which lines are lit, and a decoration would have them built again. */
  lightLines(): void {
    const { doc } = this.state;
    const marks = doc === this.markedText ? this.marks : null;
    const before = this.lit;
    this.lit = new Map();
    for (const [number, state] of marks?.states ?? []) {
      const line = this.elementOf(number);
      if (line) this.lit.set(line, state);
    }
    const lines = new Set([...before.keys(), ...this.lit.keys()]);
    if (lines.size === 0) return;
    const current = marks?.current && this.elementOf(marks.current);
    this.watch.ignore(() => {
      for (const line of lines) light(line, this.lit.get(line), line === current);
    });
  }

  override requestMeasure<T>(
    request?: Parameters<typeof EditorView.prototype.requestMeasure<T>>[0],
  ): void {
    if (request || !this.isQuiet) super.requestMeasure(request);
  }

  /** Only the editor's own scroller moves: the page belongs to whoever shows the result. */
  reveal(place: number, tries = MOST_TRIES): void {
    this.requestMeasure({
      key: this.seen,
      read: () => {
        this.look();
        return this.scrollFor(place);
      },
      write: (top) => {
        if (top === null) return;
        this.scrollDOM.scrollTop = top;
        // The heights of lines that were never drawn are guesses, which scrolling to them corrects.
        cancelAnimationFrame(this.retry);
        if (tries > 1) this.retry = requestAnimationFrame(() => this.reveal(place, tries - 1));
      },
    });
  }

  override destroy(): void {
    this.resizing.disconnect();
    cancelAnimationFrame(this.retry);
    super.destroy();
  }

  private get watch(): Observer {
    return (this as unknown as { observer: Observer }).observer;
  }

  /** Null for a line that is too far out of view to be drawn. */
  private elementOf(number: number): Element | null {
    const { doc } = this.state;
    if (number > doc.lines) return null;
    const { from, to } = doc.line(number);
    if (to < this.viewport.from || from > this.viewport.to) return null;
    const { node } = this.domAtPos(from);
    return (node instanceof Element ? node : node.parentElement)?.closest('.cm-line') ?? null;
  }

  /**
   * CodeMirror measures after every change, and reads the selection, which lays the page out too.
   * It has no option against either. Without the focus it makes no use of the selection.
   */
  private quietly(change: () => void): void {
    const observer = this.watch;
    if (!this.hasFocus) observer.readSelectionRange = () => false;
    this.isQuiet = true;
    try {
      change();
    } finally {
      this.isQuiet = false;
      delete observer.readSelectionRange;
    }
  }

  /** Only the note at a function's end can move the lines below it. */
  private takesRoom(marks: StepMarks | null): boolean {
    const { doc } = this.state;
    if (!marks?.end || marks.end.line > doc.lines) return false;
    const { line, note, hasOwnRow } = marks.end;
    const characters =
      countColumn(doc.line(line).text, this.state.tabSize) + note.length + NOTE_MARGINS;
    return hasOwnRow || characters * this.defaultCharacterWidth > this.seen.width;
  }

  private look(): void {
    this.seen.top = this.scrollDOM.scrollTop;
    this.seen.width = this.contentDOM.clientWidth;
    this.seen.height = this.scrollDOM.clientHeight;
  }

  /** Where to scroll to show a place, from what was last measured. Null if it is in view. */
  private scrollFor(place: number): number | null {
    const block = this.lineBlockAt(Math.min(place, this.state.doc.length));
    const top = block.top + this.documentPadding.top;
    const { seen } = this;
    const isInView = top >= seen.top && top + block.height <= seen.top + seen.height;
    return isInView ? null : top + (block.height - seen.height) / 2;
  }

  private followLine(): void {
    const line = this.marks?.current ?? this.marks?.end?.line;
    const { doc } = this.state;
    if (!line || doc !== this.markedText) return;
    const { from } = doc.line(Math.min(line, doc.lines));
    cancelAnimationFrame(this.retry);
    if (this.scrollFor(from) !== null) this.reveal(from);
  }
}

/** Lines that CodeMirror draws again, as after a scroll or an edit, have lost their light. */
export const keepLinesLit = ViewPlugin.define((view) => ({
  docViewUpdate: () => (view as SteppingView).lightLines(),
}));
