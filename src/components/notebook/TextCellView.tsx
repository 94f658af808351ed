import type { ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { passagesOf } from '../../lib/notebook/markers.ts';
import type { TextCell } from '../../lib/notebook/notebook.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { useLazy } from '../common/use-lazy.ts';
import { GrowingField } from './GrowingField.tsx';
import { Icon } from './Icon.tsx';
import { messages } from './messages.ts';
import { KnownHtml } from './prerendered.ts';
import { TeachingContext } from './use-teaching.ts';

interface Props {
  readonly cell: TextCell;
  readonly name: string;
  /** A problem stands just below it. */
  readonly isPrompt: boolean;
  readonly isStudentsCopy?: boolean;
  readonly tools: ComponentChildren;
  readonly onChange: (change: { text: string }) => void;
}

/** Unlike `Markdown`, it takes the HTML that the page was built with, and offers to load again. */
function CellText({ text }: { readonly text: string }) {
  const ready = useContext(KnownHtml).find(([source]) => source === text)?.[1];
  const library = useLazy(() => import('../../lib/notebook/markdown.ts'), ready === undefined);
  const html = useMemo(() => ready ?? library.value?.renderMarkdown(text), [library.value, text]);
  if (html !== undefined) {
    return <div class="prose" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
  }
  return (
    <div>
      <p class="prose cell-unformatted">{text}</p>
      {library.status === 'failed' && <LoadStatus lazy={library} what={messages.formatting} />}
    </div>
  );
}

/** What stands between markers is set apart, so that a teacher sees what students will not. */
function Passages({ text }: { readonly text: string }) {
  return (
    <>
      {passagesOf(text).map((passage, at) =>
        passage.isSecret ? (
          <div key={at} class="cell-secret">
            <span class="eyebrow">{messages.copies.hidden}</span>
            <CellText text={passage.text} />
          </div>
        ) : (
          <CellText key={at} text={passage.text} />
        ),
      )}
    </>
  );
}

export function TextCellView({ cell, name, isPrompt, isStudentsCopy, tools, onChange }: Props) {
  const teaching = useContext(TeachingContext);
  const [isEditing, setEditing] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const showsField = isEditing || cell.text.trim() === '';

  useLayoutEffect(() => {
    if (isEditing) body.current?.querySelector('textarea')?.focus();
  }, [isEditing]);

  function enter(): void {
    setEditing(true);
    body.current?.querySelector('textarea')?.focus();
  }

  function write(text: string): void {
    setEditing(true);
    onChange({ text });
  }

  function finishByKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key !== 'Escape' && !(key === 'Enter' && (ctrlKey || metaKey))) return;
    toggle.current?.focus();
    setEditing(false);
  }

  const action = showsField ? messages.cell.done : messages.cell.edit;
  const { markdownHint, promptHint, questionHint } = messages.cell;
  const teachersHint = cell.role ? questionHint : isPrompt && promptHint;
  return (
    <>
      {cell.role && (
        <div class="cell-head">
          {teaching && <teaching.tools.RoleControls {...{ cell, name, teaching }} />}
          {isStudentsCopy && <span class="badge">{messages.copies.forStudents[cell.role]}</span>}
        </div>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the Edit button does the same. */}
      <div class="cell-words" ref={body} onDblClick={() => setEditing(true)}>
        {showsField ? (
          <GrowingField
            class="cell-markdown"
            label={messages.cell.markdown(name)}
            placeholder={(teaching && teachersHint) || markdownHint}
            value={cell.text}
            onInput={write}
            onKeyDown={finishByKey}
          />
        ) : (
          <Passages text={cell.text} />
        )}
      </div>
      <div class="cell-tools no-print">
        <button
          type="button"
          ref={toggle}
          class={showsField ? 'button small' : 'button quiet small'}
          onClick={() => setEditing(!showsField)}
        >
          {!showsField && <Icon name="edit" />}
          {action}
        </button>
        {tools}
      </div>
      {teaching && <teaching.tools.CellHelp {...{ cell, teaching }} onEdit={enter} />}
    </>
  );
}
