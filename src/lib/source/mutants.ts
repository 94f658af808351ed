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
    const isAfterSign = /[-+]/.test(code.charAt(node.from - 1));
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

/** The same for changes that make the same program. A long table has too many to keep each program. */
function keyOf(code: string, [from, to, text]: Splice): string {
  const old = code.slice(from, to);
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return old === text ? '' : `${from + head} ${to - tail} ${text.slice(head, text.length - tail)}`;
}

/** Every small change to a program: an operator, a constant, a swap or a statement. */
export function mutationsOf(code: string, language: Language): Splice[] {
  const all = nodesUnder(parse(code, language).topNode, () => true).flatMap((node) => [
    ...changesTo(node, code, language),
  ]);
  const seen = new Set(['']);
  return all.filter((change) => {
    const key = keyOf(code, change);
    return !seen.has(key) && seen.add(key);
  });
}

/** Every program that is one small change away. */
export function mutantsOf(code: string, language: Language): string[] {
  return mutationsOf(code, language).map((change) => spliced(code, [change]));
}
