import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '../../lib/trace/run.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { useLazy } from '../common/use-lazy.ts';
import type { Editor } from './create-editor.ts';
import { KeyRow } from './KeyRow.tsx';
import { messages } from './messages.ts';
import type { EditorProblem } from './problem-marks.ts';
import { StaticCode } from './StaticCode.tsx';
import { plainTokens } from './tokens.ts';
import { useVisibleHeight } from './use-visible-height.ts';
import './editor.css';

export interface CodeEditorProps {
  readonly value: string;
  readonly language: Language;
  readonly label: string;
  readonly onChange: (text: string) => void;
  readonly onRun?: () => void;
  readonly problem?: EditorProblem | null;
  /** Takes the focus once loaded. A number also puts the caret at that offset in the text. */
  readonly autoFocus?: boolean | number;
  /** Shown until the editor has loaded. */
  readonly fallback?: ComponentChildren;
}

/** CodeMirror, fetched when this is first shown. */
export function CodeEditor(props: CodeEditorProps) {
  const { value, language, label, problem = null, fallback } = props;
  const library = useLazy(() => import('./create-editor.ts'));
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
      language,
      describedBy: hintId,
      onChange: (text) => latest.current.onChange(text),
      onRun: () => latest.current.onRun?.(),
    });
    setEditor(created);
    return created.destroy;
  }, [library.value, language]);

  useLayoutEffect(() => editor?.setLabel(label), [editor, label]);
  useLayoutEffect(() => editor?.setText(value), [editor, value]);
  useLayoutEffect(
    () => editor?.setProblem(problem),
    [editor, problem?.line, problem?.column, problem?.message],
  );
  useLayoutEffect(() => {
    const { autoFocus = false } = latest.current;
    if (autoFocus !== false) editor?.focus(autoFocus === true ? undefined : autoFocus);
  }, [editor === null]);
  useVisibleHeight(frame, editor);

  return (
    <div class="editor" ref={frame}>
      <div ref={host} />
      {!library.value && (fallback ?? <StaticCode lines={plainTokens(value)} />)}
      <LoadStatus lazy={library} what={messages.editor} />
      {editor && <KeyRow language={language} editor={editor} />}
      <p class="editor-hint" id={hintId}>
        {problem && (
          <span class="visually-hidden">{messages.problemAt(problem.line, problem.message)} </span>
        )}
        {messages.hint}
      </p>
    </div>
  );
}
