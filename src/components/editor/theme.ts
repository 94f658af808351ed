import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tokenTags } from './token-tags.ts';

const colours = HighlightStyle.define(
  tokenTags.map(({ kind, tag }) => ({
    tag,
    color: `var(--code-${kind})`,
    // Otherwise a line may wrap inside `->` or `-=`, after the hyphen.
    ...(kind === 'punctuation' && { whiteSpace: 'pre' }),
  })),
);

// Every colour is a token, so one theme serves light and dark.
const frame = EditorView.theme({
  '&': { maxHeight: 'var(--editor-height)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: 'inherit' },
  '.cm-content': { padding: '0.6rem 0', caretColor: 'currentColor' },
  '.cm-line': {
    // On the right is room for the shape that marks a lit line.
    padding: '0 0.8rem 0 calc(0.5rem + var(--hang, 0ch))',
    textIndent: 'calc(-1 * var(--hang, 0ch))',
  },
  '.cm-gutters': { background: 'transparent', border: 'none', color: 'var(--code-comment)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.25rem', padding: '0 0.5rem 0 0' },
  '.cm-activeLine': { backgroundColor: 'transparent' },
  '&.cm-focused .cm-activeLine:not(.lit-line)': {
    background: 'color-mix(in srgb, currentColor 4%, transparent)',
  },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid' },
  '&.cm-focused .cm-nonmatchingBracket': { background: 'none' },
  '.cm-specialChar': { color: 'var(--illegal-ink)' },
});

export const theme: Extension = [frame, syntaxHighlighting(colours)];
