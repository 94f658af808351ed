import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLazy } from './use-lazy.ts';
import './markdown.css';

let renderer: typeof import('../../lib/notebook/markdown.ts') | undefined;

/** Once this resolves, `Markdown` is formatted from its first drawing. */
export async function loadMarkdown(): Promise<void> {
  renderer = await import('../../lib/notebook/markdown.ts');
}

interface MarkdownProps {
  text: string;
  /** Every line break is kept, so that plain text reads as it was typed. */
  keepsLines?: boolean;
  class?: string;
}

/** Anyone's Markdown, made safe. It shows as plain text until the renderer comes, or if it cannot. */
export function Markdown({ text, keepsLines, class: extra = '' }: MarkdownProps): JSX.Element {
  useLazy(loadMarkdown, !renderer);
  const html = useMemo(
    () => renderer?.renderMarkdown(text, { keepsLines }),
    [renderer, text, keepsLines],
  );
  const isAsTyped = keepsLines || html === undefined;
  const frame = { class: `markdown ${isAsTyped ? 'as-typed' : ''} ${extra}`, dir: 'auto' } as const;
  if (html !== undefined) return <div {...frame} dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <div key="plain" {...frame}>
      <p>{text}</p>
    </div>
  );
}
