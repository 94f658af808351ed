import { closeBrackets, closeBracketsKeymap, insertBracket } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  undo,
} from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import {
  Annotation,
  Compartment,
  type Extension,
  RangeSetBuilder,
  Transaction,
} from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  ViewPlugin,
} from '@codemirror/view';
import { textChanges } from '../../lib/common/text-changes.ts';
import { LANGUAGES, type Language } from '../../lib/languages/languages.ts';
import { onWidthChange } from '../common/on-width-change.ts';
import { hangOf } from './hang.ts';
import { hiddenLineMarks, showHiddenLines } from './hidden-lines.ts';
import { numberLines } from './line-numbers.ts';
import { type EditorProblem, problemMarks, problemRange, showProblem } from './problem-marks.ts';
import { stepDecorations } from './step-decorations.ts';
import type { LineBreakpoints, StepMarks } from './step-marks.ts';
import { keepLinesLit, SteppingView } from './stepping-view.ts';
import { theme } from './theme.ts';

/** The first and the last, from 1. */
export type Lines = readonly [first: number, last: number];

export interface EditorOptions {
  readonly parent: HTMLElement;
  readonly text: string;
  /** The id of the element that describes it. */
  readonly describedBy: string;
  readonly onChange: (text: string) => void;
  readonly onRun: () => void;
  readonly onSelect: (lines: Lines) => void;
}

export type EditorCommand = keyof typeof commands;

export interface Editor {
  setLabel(label: string): void;
  /** The caret and Undo outlast a change of language. */
  setLanguage(language: Language): void;
  /** For a change made elsewhere. The caret keeps its place, and Undo leaves the change alone. */
  setText(text: string): void;
  setProblem(problem: EditorProblem | null): void;
  setStep(marks: StepMarks | null): void;
  setBreakpoints(breakpoints: LineBreakpoints | undefined): void;
  setHiddenLines(lines: readonly number[]): void;
  /** Takes the focus, and puts the caret at the end of a line. */
  goTo(line: number): void;
  type(text: string): void;
  perform(command: EditorCommand): void;
  focus(selection?: { readonly anchor: number; readonly head: number }): void;
  revealCaret(): void;
  destroy(): void;
}

const commands = { indent: indentMore, outdent: indentLess, undo };

/** One that few readers need is fetched when it is chosen. */
const grammars: Record<Language, Extension | (() => Promise<Extension>)> = {
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
  python: pythonLanguage,
  c: async () => (await import('./c-grammar.ts')).cLanguage,
};

const fromOutside = Annotation.define<true>();
const name = new Compartment();
const grammar = new Compartment();
const numbers = new Compartment();
const straightQuotes: Record<string, string> = { '‘': "'", '’': "'", '“': '"', '”': '"' };

function type(view: EditorView, text: string): void {
  view.dispatch(
    insertBracket(view.state, text) ??
      view.state.update(view.state.replaceSelection(text), {
        scrollIntoView: true,
        userEvent: 'input.type',
      }),
  );
}

// A phone's keyboard curls quotes as they are typed.
const uncurlQuotes = EditorView.inputHandler.of((view, _from, _to, text) => {
  if (!Object.hasOwn(straightQuotes, text)) return false;
  type(view, straightQuotes[text]);
  return true;
});

// Tab indents only for someone who is working here: it passes through on arrival and after Escape.
const tabPassesThrough = EditorView.domEventObservers({
  blur: (_event, view) => view.setTabFocusMode(true),
  pointerup: (_event, view) => view.setTabFocusMode(false),
  keydown({ key }, view) {
    if (key !== 'Tab' && key !== 'Shift') view.setTabFocusMode(key === 'Escape');
  },
});

const hangingLines = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const lines = new RangeSetBuilder<Decoration>();
  let from = 0;
  for (const text of doc.iterLines()) {
    lines.add(from, from, Decoration.line({ attributes: { style: `--hang:${hangOf(text)}ch` } }));
    from += text.length + 1;
  }
  return lines.finish();
});

// CodeMirror does not measure an editor that is out of sight, so its line numbers would keep their
// old heights. Asking it to scroll to where it already is makes it measure.
const measureOnResize = ViewPlugin.define((view) => ({
  destroy: onWidthChange(() => {
    const isDrawn = view.dom.offsetWidth > 0;
    if (isDrawn) view.dispatch({ effects: view.scrollSnapshot() });
  }),
}));

export function createEditor(options: EditorOptions): Editor {
  function run(): boolean {
    options.onRun();
    return true;
  }

  const view = new SteppingView({
    parent: options.parent,
    doc: options.text,
    extensions: [
      grammar.of([]),
      theme,
      numbers.of([]),
      highlightActiveLine(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      uncurlQuotes,
      closeBrackets(),
      problemMarks,
      hiddenLineMarks,
      stepDecorations,
      keepLinesLit,
      tabPassesThrough,
      EditorView.lineWrapping,
      hangingLines,
      measureOnResize,
      EditorView.contentAttributes.of({ 'aria-describedby': options.describedBy, tabindex: '0' }),
      name.of([]),
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'Ctrl-Enter', run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ view, state: { doc, selection } }) => {
        const { from, to } = selection.main;
        // A selection that ends at the start of a line has none of that line.
        const ends = [from, Math.max(from, to - 1)].map((at) => doc.lineAt(at).number);
        if (view.hasFocus) options.onSelect([ends[0], ends[1]]);
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
        options.onChange(state.doc.toString());
      }),
    ],
  });
  view.setTabFocusMode(true);
  let chosen: Language | null = null;

  return {
    setLabel(label) {
      const attributes = EditorView.contentAttributes.of({ 'aria-label': label });
      view.dispatch({ effects: name.reconfigure(attributes) });
    },
    setLanguage(language) {
      const indent = indentUnit.of(LANGUAGES[language].editor.indent);
      const use = (rules: Extension): void => {
        if (chosen === language) view.dispatch({ effects: grammar.reconfigure([rules, indent]) });
      };
      const rules = grammars[language];
      chosen = language;
      use(typeof rules === 'function' ? [] : rules);
      // Uncoloured code can still be edited and run.
      if (typeof rules === 'function') rules().then(use, () => {});
    },
    setText(text) {
      const changes = textChanges(view.state.doc.toString(), view.state.toText(text).toString());
      const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
      if (changes.length > 0) view.dispatch({ changes, annotations });
    },
    setProblem(problem) {
      view.dispatch({ effects: showProblem.of(problem) });
      if (problem) view.reveal(problemRange(view.state.doc, problem).from);
    },
    setStep: (marks) => view.setStep(marks),
    setBreakpoints(breakpoints) {
      view.dispatch({ effects: numbers.reconfigure(numberLines(breakpoints)) });
      // CodeMirror hides its gutters from screen readers, but these numbers are buttons.
      if (breakpoints) view.dom.querySelector('.cm-gutters')?.removeAttribute('aria-hidden');
    },
    setHiddenLines: (lines) => view.dispatch({ effects: showHiddenLines.of(lines) }),
    goTo(line) {
      const { doc } = view.state;
      const anchor = doc.line(Math.min(line, doc.lines)).to;
      view.focus();
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { yMargin: 120 }),
      });
    },
    type: (text) => type(view, text),
    perform: (command) => commands[command](view),
    focus(selection) {
      if (selection) view.dispatch({ selection, scrollIntoView: true });
      view.focus();
    },
    revealCaret: () => view.dispatch({ scrollIntoView: true }),
    destroy() {
      chosen = null;
      view.destroy();
    },
  };
}
