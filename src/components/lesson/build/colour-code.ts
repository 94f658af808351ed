import { createHighlighter, type Highlighter, type ThemeRegistration } from 'shiki';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { TokenKind } from '../../editor/tokens.ts';
import { type CodeFile, linesOf, TOKEN_KINDS } from '../../views/code/code-file.ts';

const SCOPES: Partial<Record<TokenKind, string[]>> = {
  keyword: [
    'keyword',
    'storage',
    'constant.language',
    'variable.language',
    'keyword.operator.expression',
    'keyword.operator.new',
    'keyword.operator.logical.python',
  ],
  string: ['string', 'punctuation.definition.string'],
  number: ['constant.numeric'],
  comment: [
    'comment',
    'punctuation.definition.comment',
    'string.quoted.docstring',
    'string.quoted.docstring punctuation.definition.string',
    'comment storage',
    'comment variable',
  ],
  function: ['entity.name.function', 'support.function', 'meta.function-call.generic'],
  type: ['entity.name.type', 'support.type', 'support.class'],
  punctuation: ['punctuation', 'meta.brace', 'keyword.operator'],
};

/** Each "colour" ends in the index of a kind of token. The style sheets colour it, light or dark. */
const theme: ThemeRegistration = {
  name: 'kinds',
  fg: '#000000',
  bg: '#ffffff',
  settings: TOKEN_KINDS.flatMap((kind, index) => {
    const scope = SCOPES[kind];
    return scope ? [{ scope, settings: { foreground: `#00000${index}` } }] : [];
  }),
};

const GRAMMARS = { ts: 'typescript', py: 'python', c: 'c' } as const;

let highlighter: Promise<Highlighter> | undefined;

/** One of the book's files, highlighted by Shiki. */
export async function colourCode({ name, text: raw }: SourceFile): Promise<Required<CodeFile>> {
  highlighter ??= createHighlighter({ themes: [theme], langs: Object.values(GRAMMARS) });
  const text = linesOf(raw).join('\n');
  const lang = GRAMMARS[name.split('.').pop() as keyof typeof GRAMMARS];
  // With no time limit, a busy machine cannot leave a line half coloured.
  const lines = (await highlighter).codeToTokensBase(text, { lang, theme, tokenizeTimeLimit: 0 });
  const colours = lines
    .map((tokens) =>
      tokens.map(({ content, color }) => (color?.at(-1) ?? '0').repeat(content.length)).join(''),
    )
    .join('0');
  return { name, text, colours, hasRegions: true };
}
