export type TokenKind =
  'plain' | 'keyword' | 'string' | 'number' | 'comment' | 'function' | 'type' | 'punctuation';

export interface Token {
  readonly text: string;
  readonly kind: TokenKind;
}

export type TokenLines = readonly (readonly Token[])[];

export function plainTokens(text: string): TokenLines {
  return text.split(/\r\n?|\n/).map((line) => (line ? [{ text: line, kind: 'plain' }] : []));
}
