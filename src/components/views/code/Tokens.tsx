import type { JSX } from 'preact';
import { markedTokens } from '../../editor/marked-tokens.tsx';
import type { Token } from '../../editor/tokens.ts';
import '../../editor/lit-line.css';
import './code.css';

/** A line's text. A long one wraps, and hangs below its own indentation. */
export function Tokens({
  tokens,
  calls,
}: {
  tokens: readonly Token[];
  calls?: string;
}): JSX.Element {
  const indent = tokens
    .map(({ text }) => text)
    .join('')
    .search(/[^ ]/);
  return (
    <code class="code-text" style={indent > 0 ? { '--indent': Math.min(indent, 16) } : undefined}>
      {markedTokens(tokens, calls, ({ text, kind }) =>
        kind === 'plain' ? text : <span class={`code-${kind}`}>{text}</span>,
      )}
    </code>
  );
}
