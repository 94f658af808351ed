import type { SyntaxNode } from '@lezer/common';
import { LANGUAGES, type Language } from '../languages/languages.ts';
import { childrenOf, nodesUnder, type Splice, spliced } from './nodes.ts';
import { parse } from './parse.ts';

const OTHER_TOKENS = new Map<string, readonly string[]>(
  Object.entries({
    '+': ['-'],
    '-': ['+'],
    '*': ['+'],
    '/': ['*'],
    '//': ['*'],
    '%': ['*'],
    '+=': ['-=', '='],
    '++': ['--'],
    '<': ['<=', '>'],
    '<=': ['<', '>='],
    '>': ['>=', '<'],
    '>=': ['>', '<='],
    '===': ['!==', '<=', '>='],
    '!==': ['===', '<', '>'],
    '==': ['!=', '<=', '>='],
    '!=': ['==', '<', '>'],
    '&&': ['||'],
    '||': ['&&'],
    '!': [''],
    and: ['or'],
    or: ['and'],
    not: [''],
    true: ['false'],
    false: ['true'],
    True: ['False'],
    False: ['True'],
    break: ['continue'],
    continue: ['break'],
  }),
);

const LISTS = /^(ArgList|ArrayExpression|TupleExpression|ArrayPattern)$/;
const STATEMENT = /Statement$|^VariableDeclaration$/;

function* changesTo(node: SyntaxNode, code: string, language: Language): Generator<Splice> {
  const textOf = ({ from, to }: SyntaxNode): string => code.slice(from, to);
  const text = textOf(node);
  const put = (other: string): Splice => [node.from, node.to, other];
  if (node.name === 'Number') {
    const near = [1, -1].map((by) => Number(text) + by).filter(Number.isFinite);
    // Straight after a sign, a negative number needs brackets.
    const isAfterSign = /[-+]$/.test(code.slice(0, node.from));
    yield* near.map((number) => put(number < 0 && isAfterSign ? `(${number})` : `${number}`));
  } else if (node.name === 'String') yield put(text.length > 2 ? "''" : "'a'");
  else if (!node.firstChild) yield* (OTHER_TOKENS.get(text) ?? []).map(put);
  if (STATEMENT.test(node.name) && node.parent?.name !== 'ForSpec') {
    const after = text.slice(text.trimEnd().length);
    yield put(LANGUAGES[language].syntax.indentsBlocks ? `pass${after}` : ';');
  }
  if (LISTS.test(node.name)) {
    const items = childrenOf(node).filter(
      ({ name }) => /^\w\w/.test(name) && !/Op|Spread/.test(name),
    );
    for (const [at, second] of items.slice(1).entries()) {
      const first = items[at];
      if (code.slice(first.to, second.from).trim() !== ',') continue;
      yield [first.from, second.to, `${textOf(second)}, ${textOf(first)}`];
    }
  }
}

/** Every small change to a program: an operator, a constant, a swap or a statement. */
export function mutationsOf(code: string, language: Language): Splice[] {
  const all = nodesUnder(parse(code, language).topNode, () => true).flatMap((node) => [
    ...changesTo(node, code, language),
  ]);
  const seen = new Set([code]);
  return all.filter((change) => {
    const mutant = spliced(code, [change]);
    return !seen.has(mutant) && seen.add(mutant);
  });
}

/** Every program that is one small change away. */
export function mutantsOf(code: string, language: Language): string[] {
  return mutationsOf(code, language).map((change) => spliced(code, [change]));
}
