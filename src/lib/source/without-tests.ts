import type { SyntaxNode } from '@lezer/common';
import { LANGUAGES, type Language } from '../languages/languages.ts';
import { hasMistake, nodesUnder } from './nodes.ts';
import { parse } from './parse.ts';
import { declaredBy, meet, reachedFrom, type Statement, statementsOf } from './statements.ts';

const COMPOUND = /^(For|While|If|Try)Statement$/;

/**
 * A loop of tests may reuse a name, as its counter or to reset a count. That does not make the loop
 * a declaration of that name, if the program declares it elsewhere.
 */
function forgetReusedNames(statements: readonly Statement[], entries: ReadonlySet<string>): void {
  const simple = statements.filter(({ node }) => !COMPOUND.test(node.name));
  const tests = statements.filter(
    ({ bound, used, node }) =>
      COMPOUND.test(node.name) && !meet(bound, entries) && meet(reachedFrom(used, simple), entries),
  );
  const elsewhere = declaredBy(statements.filter((statement) => !tests.includes(statement)));
  for (const { bound } of tests) for (const name of elsewhere) bound.delete(name);
}

/** Keeps every line's number. A statement that shares a line is blanked, not commented out. */
function setAside(source: string, { from, to }: SyntaxNode, comment: string): string {
  const [before, text, after] = [source.slice(0, from), source.slice(from, to), source.slice(to)];
  const rest = text.endsWith('\n') ? '' : after.split('\n', 1)[0].trim();
  const endsItsLine = rest === '' || rest.startsWith(comment);
  const left = endsItsLine
    ? text.replace(/^(?=.)/gm, `${comment} `)
    : text.replace(/[^\r\n]/g, ' ');
  return before + left + after;
}

/**
 * A program with only what some of its functions need: the declarations that they reach, and the
 * statements that set those up. The rest, such as the author's own test calls, is commented out.
 * `provided` is code that will run beside it, whose declarations take the place of the author's.
 * A program that does not parse, or lacks the function, is left as it is for its run to explain.
 */
export function withoutTests(
  source: string,
  language: Language,
  entry: string | readonly string[],
  provided = '',
): string {
  const { comment, testingNames } = LANGUAGES[language].syntax;
  const top = parse(source, language).topNode;
  const all = statementsOf(top, source);
  const entries = new Set([entry].flat());
  if (hasMistake(top) || !meet(declaredBy(all), entries)) return source;
  forgetReusedNames(all, entries);

  const providedTop = parse(provided, language).topNode;
  const taken = new Set([
    ...declaredBy(statementsOf(providedTop, provided)),
    ...nodesUnder(providedTop, ({ parent, name }) => {
      return name === 'VariableName' && parent?.name === 'ScopeStatement';
    }).map(({ from, to }) => provided.slice(from, to)),
  ]);
  const statements = all.filter(({ bound }) => !meet(bound, taken));
  const declared = declaredBy(statements);
  const variables = declaredBy(statements.filter(({ isDefinition }) => !isDefinition));
  const forEntry = reachedFrom(entries, statements);
  const testing = new Set([...testingNames, ...taken]);

  const setUp = statements.filter(({ used, isDefinition, bound, node }) => {
    const reached = reachedFrom(used, statements);
    const isAction = bound.size === 0 || COMPOUND.test(node.name);
    if (isDefinition || !isAction || meet(reached, entries) || meet(used, testing)) return false;
    const fills = [...reached].some((name) => variables.has(name) && forEntry.has(name));
    return fills || !meet(reached, declared);
  });
  const needed = reachedFrom([...entries, ...setUp.flatMap(({ used }) => [...used])], statements);
  const kept = new Set([...setUp, ...statements.filter(({ bound }) => meet(bound, needed))]);
  return all
    .filter((statement) => !kept.has(statement))
    .reduceRight((text, { node }) => setAside(text, node, comment), source);
}
