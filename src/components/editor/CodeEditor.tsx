import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '../../lib/languages/languages.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { Unchanged } from '../common/Unchanged.tsx';
import { useLazy } from '../common/use-lazy.ts';
import type { Editor, Lines } from './create-editor.ts';
import { KeyRow } from './KeyRow.tsx';
import { messages } from './messages.ts';
import { PlainEditor } from './PlainEditor.tsx';
import type { EditorProblem } from './problem-marks.ts';
import type { LineBreakpoints, StepMarks } from './step-marks.ts';
import { plainTokens, type TokenLines } from './tokens.ts';
import { useVisibleHeight } from './use-visible-height.ts';
import './editor.css';
import './lit-line.css';
import './step.css';

export interface CodeEditorProps {
  readonly value: string;
  readonly language: Language;
  readonly label: string;
  readonly onChange: (text: string) => void;
  readonly onRun?: () => void;
  readonly problem?: EditorProblem | null;
  /** The step of a run to show on the text, which makes this its code panel. */
  readonly marks?: StepMarks | null;
  readonly breakpoints?: LineBreakpoints;
  /** The lines to mark as kept from students. */
  readonly hiddenLines?: readonly number[];
  /** Each new object brings the focus here, and the caret to the end of its line. */
  readonly caret?: { readonly line: number };
  readonly onSelect?: (lines: Lines) => void;
  readonly autoFocus?: boolean;
  /** Loads nothing until the reader enters the text, or there is a problem to underline. */
  readonly waits?: boolean;
  /** Colours the plain field that stands in until the editor has loaded. */
  readonly tokens?: TokenLines;
  /** Stands in for the editor in place of that field. */
  readonly fallback?: ComponentChildren;
}

/** CodeMirror, fetched when this is first shown. */
export function CodeEditor(props: CodeEditorProps) {
  const { value, language, label, problem = null, marks = null, breakpoints, fallback } = props;
  const [wasEntered, setEntered] = useState(false);
  const isWanted = !props.waits || wasEntered || problem !== null;
  const library = useLazy(() => import('./create-editor.ts'), isWanted);
  const field = useRef<HTMLTextAreaElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const hintId = useId();

  useLayoutEffect(() => {
    if (!library.value || !host.current) return;
    const created = library.value.createEditor({
      parent: host.current,
      text: latest.current.value,
      describedBy: hintId,
      onChange: (text) => latest.current.onChange(text),
      onRun: () => latest.current.onRun?.(),
      onSelect: (lines) => latest.current.onSelect?.(lines),
    });
    const plain = field.current;
    if (plain === null) {
      if (latest.current.autoFocus) created.focus();
    } else if (plain === document.activeElement) {
      created.focus({ anchor: plain.selectionStart, head: plain.selectionEnd });
    }
    setEditor(created);
    return created.destroy;
  }, [library.value]);

  useLayoutEffect(() => editor?.setLabel(label), [editor, label]);
  useLayoutEffect(() => editor?.setLanguage(language), [editor, language]);
  useLayoutEffect(() => editor?.setText(value), [editor, value]);
  useLayoutEffect(
    () => editor?.setProblem(problem),
    [editor, problem?.line, problem?.column, problem?.message],
  );
  useLayoutEffect(
    () => editor?.setHiddenLines(props.hiddenLines ?? []),
    [editor, props.hiddenLines?.join(), props.hiddenLines && value],
  );
  useLayoutEffect(() => props.caret && editor?.goTo(props.caret.line), [editor, props.caret]);
  useLayoutEffect(() => editor?.setStep(marks), [editor, marks]);
  useLayoutEffect(() => {
    const toggle = (line: number): void => latest.current.breakpoints?.toggle(line);
    editor?.setBreakpoints(breakpoints && { lines: breakpoints.lines, toggle });
  }, [editor, breakpoints?.lines.join()]);
  useLayoutEffect(() => {
    if (props.autoFocus) field.current?.focus();
  }, []);
  useVisibleHeight(frame, editor);

  return (
    <div class="editor" ref={frame}>
      <div class="editor-host" ref={host} />
      {!editor && fallback}
      {!editor && !fallback && (
        <PlainEditor
          {...props}
          lines={props.tokens ?? plainTokens(value)}
          field={field}
          onEnter={() => setEntered(true)}
        />
      )}
      <LoadStatus lazy={library} what={messages.editor} />
      {editor && (
        <Unchanged
          signs={[language, editor]}
          draw={() => <KeyRow language={language} editor={editor} />}
        />
      )}
      <p class="editor-hint" id={hintId}>
        {problem && (
          <span class="visually-hidden">{messages.problemAt(problem.line, problem.message)} </span>
        )}
        {messages.hint}
        {breakpoints && <span class="visually-hidden"> {messages.breakpointHint}</span>}
      </p>
    </div>
  );
}
