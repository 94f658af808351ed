import type { JSX } from 'preact';
import { parseProse, type Span } from '../../lib/exercises/prose.ts';

function spanView({ style, text }: Span): JSX.Element | string {
  if (style === 'plain') return text;
  return style === 'code' ? <code translate={false}>{text}</code> : <strong>{text}</strong>;
}

export function Phrase({ text }: { readonly text: string }): JSX.Element {
  return <>{parseProse(text).flat().map(spanView)}</>;
}

export function Prose({ text }: { readonly text: string }): JSX.Element {
  return (
    <>
      {parseProse(text).map((spans, index) => (
        <p key={index}>{spans.map(spanView)}</p>
      ))}
    </>
  );
}
