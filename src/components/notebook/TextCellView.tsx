import type { ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TextCell } from '../../lib/notebook/notebook.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { useLazy } from '../common/use-lazy.ts';
import { GrowingField } from './GrowingField.tsx';
import { Icon } from './Icon.tsx';
import { messages } from './messages.ts';
import { KnownHtml } from './prerendered.ts';

interface Props {
  readonly cell: TextCell;
  readonly name: string;
  readonly tools: ComponentChildren;
  readonly onChange: (change: { text: string }) => void;
}

function Markdown({ text }: { readonly text: string }) {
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

export function TextCellView({ cell, name, tools, onChange }: Props) {
  const [isEditing, setEditing] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const showsField = isEditing || cell.text.trim() === '';

  useLayoutEffect(() => {
    if (isEditing) body.current?.querySelector('textarea')?.focus();
  }, [isEditing]);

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
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the Edit button does the same. */}
      <div class="cell-words" ref={body} onDblClick={() => setEditing(true)}>
        {showsField ? (
          <GrowingField
            class="cell-markdown"
            label={messages.cell.markdown(name)}
            placeholder={messages.cell.markdownHint}
            value={cell.text}
            onInput={write}
            onKeyDown={finishByKey}
          />
        ) : (
          <Markdown text={cell.text} />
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
    </>
  );
}
