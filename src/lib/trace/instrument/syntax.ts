import type { AnyNode, Pattern } from 'acorn';

export type NodeOf<Type extends AnyNode['type']> = Extract<AnyNode, { type: Type }>;
export type FunctionNode = NodeOf<
  'FunctionDeclaration' | 'FunctionExpression' | 'ArrowFunctionExpression'
>;

export const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;
export const lastLineOf = (node: AnyNode): number => node.loc?.end.line ?? 1;

/** Nodes that take their name from what they are assigned to. */
export const isFunctionOrClass = (node: AnyNode): boolean =>
  /^(Function|ArrowFunction|Class)(Expression|Declaration)$/.test(node.type);

/** A node's children, in source order. */
export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((child): child is AnyNode => typeof child?.type === 'string')
    .sort((a, b) => a.start - b.start);
}

/** What the step of a line runs, in order. `stepLine` is the line of the step that `node` runs under. */
export function nodesOfLine(
  node: AnyNode,
  line: number,
  stepLine = 0,
  found: AnyNode[] = [],
): AnyNode[] {
  const ownLine = /Statement|Declarat|Function/.test(node.type) ? lineOf(node) : stepLine;
  for (const child of childrenOf(node)) nodesOfLine(child, line, ownLine, found);
  if (ownLine === line || lineOf(node) === line) found.push(node);
  return found;
}

export function boundNames(pattern: Pattern): string[] {
  switch (pattern.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap((element) => (element ? boundNames(element) : []));
    case 'ObjectPattern':
      return pattern.properties.flatMap((p) => boundNames(p.type === 'Property' ? p.value : p));
    default:
      return [];
  }
}

/** The names that `var` declares in some statements, however deep in their blocks. */
export function varNames(nodes: readonly AnyNode[]): string[] {
  return nodes.flatMap((node) => {
    if (node.type === 'VariableDeclaration') {
      return node.kind === 'var' ? node.declarations.flatMap(({ id }) => boundNames(id)) : [];
    }
    const holdsStatements = /Statement$|^(SwitchCase|CatchClause|ExportNamedDeclaration)$/;
    return holdsStatements.test(node.type) ? varNames(childrenOf(node)) : [];
  });
}

/** The declaration that an `export` wraps; any other statement is itself. */
export function withoutExport(node: AnyNode): AnyNode {
  if (node.type === 'ExportNamedDeclaration') return node.declaration ?? node;
  const declares =
    node.type === 'ExportDefaultDeclaration' && /Declaration$/.test(node.declaration.type);
  return declares && (node.declaration as FunctionNode).id ? node.declaration : node;
}

/** A key's name, where it can be told without running anything. */
export function keyName(key: AnyNode, computed: boolean): string | null {
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Identifier' && !computed ? key.name : null;
}
