import type { SyntaxNode } from '@lezer/common';
import { LANGUAGES, type Language } from '../languages/languages.ts';
import type { Names } from '../source/names.ts';
import { FUNCTION, nodesUnder } from '../source/nodes.ts';
import { parse } from '../source/parse.ts';
import { meet, reachedFrom, statementsOf } from '../source/statements.ts';

/** A statement of a cell's top level, with its text, so that it can be put in another program. */
export interface Piece extends Names {
  readonly text: string;
  readonly node: SyntaxNode;
  readonly kind: 'import' | 'definition' | 'assignment' | 'action';
}

const REQUIRE = /^(const|let|var)\b[^=]*=\s*require\(/;

function kindOf(node: SyntaxNode, text: string, bound: ReadonlySet<string>): Piece['kind'] {
  const inner = node.name === 'ExportDeclaration' ? (node.lastChild ?? node) : node;
  if (/^Import/.test(inner.name) || REQUIRE.test(text)) return 'import';
  if (/^(Function|Class|Decorated|Interface|TypeAlias|Enum)/.test(inner.name)) return 'definition';
  if (bound.size === 0 || !/^(Assign|VariableDeclaration|Expression)/.test(inner.name))
    return 'action';
  const isFunction = (child: SyntaxNode): boolean =>
    child.parent?.from === inner.from &&
    child.parent.name === inner.name &&
    (FUNCTION.test(child.name) || child.name === 'ClassExpression');
  return nodesUnder(inner, isFunction).length > 0 ? 'definition' : 'assignment';
}

export function piecesOf(source: string, language: Language): Piece[] {
  return statementsOf(parse(source, language).topNode, source)
    .flatMap((one) => (one.node.name === 'StatementGroup' ? statementsOf(one.node, source) : [one]))
    .map(({ node, bound, used }) => {
      const text = source.slice(node.from, node.to).trimEnd();
      return { node, bound, used, text, kind: kindOf(node, text, bound) };
    })
    .filter(({ text }) => text !== ';' && text !== '');
}

/** The declarations that some names need, and the imports that bind no name that can be seen. */
export function neededBy<P extends Piece>(names: Iterable<string>, pieces: readonly P[]): P[] {
  const declarations = pieces.filter(({ kind }) => kind !== 'action');
  const reached = reachedFrom(names, declarations);
  return declarations.filter(
    ({ bound, kind }) => meet(bound, reached) || (bound.size === 0 && kind !== 'assignment'),
  );
}

export const usedBy = (pieces: readonly Names[]): string[] =>
  pieces.flatMap(({ used }) => [...used]);

export function joinedText(pieces: readonly Piece[], language: Language): string {
  const { endOfStatement } = LANGUAGES[language].syntax;
  return pieces
    .map(({ text, kind }, at) => {
      const isApart = at > 0 && [kind, pieces[at - 1].kind].includes('definition');
      // Without its semicolon, a statement could run on into one that was not below it before.
      const isOpen = /^[([`]/.test(pieces[at + 1]?.text ?? '') && !text.endsWith(';');
      return (isApart ? '\n' : '') + text + (isOpen ? endOfStatement : '');
    })
    .join('\n');
}

/** Names that a statement gives a new value, whatever they held. */
export function freshNames({ node, text, kind, bound, used }: Piece): string[] {
  if (kind === 'assignment') return [...bound].filter((name) => !used.has(name));
  if (node.name !== 'ForStatement') return [];
  const [head] = text.split(/\s(?:in|of)\s|=/);
  return [...bound].filter((name) => head.match(/[\w$]+/g)?.includes(name));
}
