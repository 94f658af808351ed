import type { SyntaxNode } from '@lezer/common';
import { type Names, namesIn } from './names.ts';
import { childrenOf } from './nodes.ts';

/** A statement of the top level. */
export interface Statement extends Names {
  readonly node: SyntaxNode;
  /** It only makes a function or a class. */
  readonly isDefinition: boolean;
}

const DEFINITION = /^((Function|Class)(Declaration|Definition)|DecoratedStatement)$/;

/** The variable that `memo[0] = 1` or `ways.memo = {}` writes into. */
function assignedBy(statement: SyntaxNode): SyntaxNode | null {
  const assignment =
    statement.name === 'AssignStatement' ? statement : statement.getChild('AssignmentExpression');
  let target = assignment?.firstChild ?? null;
  while (target?.name === 'MemberExpression') target = target.firstChild;
  return target?.name === 'VariableName' ? target : null;
}

export function declaredBy(statements: readonly Names[]): Set<string> {
  return new Set(statements.flatMap(({ bound }) => [...bound]));
}

export function statementsOf(top: SyntaxNode, source: string): Statement[] {
  const statements = childrenOf(top).map((node) => ({
    ...namesIn(node, source),
    node,
    isDefinition: DEFINITION.test(node.name),
  }));
  // Writing into one of the program's own variables is part of declaring it.
  const declared = declaredBy(statements);
  for (const { node, bound } of statements) {
    const target = assignedBy(node);
    const name = target && source.slice(target.from, target.to);
    if (name && declared.has(name)) bound.add(name);
  }
  return statements;
}

/** Some names, with those that their declarations use, and so on. */
export function reachedFrom(names: Iterable<string>, statements: readonly Names[]): Set<string> {
  const reached = new Set(names);
  for (const name of reached) {
    for (const { bound, used } of statements) {
      if (bound.has(name)) for (const other of used) reached.add(other);
    }
  }
  return reached;
}

export const meet = (names: Iterable<string>, others: ReadonlySet<string>): boolean =>
  [...names].some((name) => others.has(name));
