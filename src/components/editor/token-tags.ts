import { type Tag, tags } from '@lezer/highlight';
import type { TokenKind } from './tokens.ts';

/** One table colours the editor and the listings, so code looks the same in both. */
export const tokenTags: readonly { readonly kind: TokenKind; readonly tag: readonly Tag[] }[] = [
  { kind: 'keyword', tag: [tags.keyword] },
  { kind: 'string', tag: [tags.string, tags.regexp, tags.escape] },
  { kind: 'number', tag: [tags.number, tags.bool, tags.null] },
  { kind: 'comment', tag: [tags.comment] },
  { kind: 'function', tag: [tags.function(tags.variableName), tags.function(tags.propertyName)] },
  { kind: 'type', tag: [tags.typeName, tags.className] },
  { kind: 'punctuation', tag: [tags.punctuation, tags.operator] },
];
