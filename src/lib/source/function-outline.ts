import type { SyntaxNode } from '@lezer/common';
import { childrenOf, FUNCTION, nodesUnder, splitAtCommas } from './nodes.ts';

export interface Parameter {
  /** As written, so a pattern or a rest parameter too. */
  readonly name: string;
  /** From its annotation, or failing that from JSDoc or a docstring. */
  readonly type: string;
  /** It has a default, or may be left out. */
  readonly optional: boolean;
  /** Python: it follows a `*`, so it is passed by name. */
  readonly byName: boolean;
}

export interface FunctionOutline {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly isGenerator: boolean;
  readonly source: string;
  /** Every name that it mentions. */
  readonly uses: ReadonlySet<string>;
}

const DOCUMENTED_TYPES = [
  /@param\s+\{(?<type>[^}\n]+)\}\s+\[?(?<name>[\w$]+)/g,
  /:type (?<name>\w+):(?<type>.+)/g,
  /:param (?<type>[\w.[\]]+) (?<name>\w+):/g,
  /^[ \t]+(?<name>\w+) \((?<type>[\w.[\], |]+)\):/gm,
];

export function addNames(node: SyntaxNode, source: string, names: Set<string>): Set<string> {
  node.cursor().iterate((each) => {
    const isShorthand = each.name === 'PropertyDefinition' && !each.node.nextSibling;
    if (each.name === 'VariableName' || isShorthand) names.add(source.slice(each.from, each.to));
  });
  return names;
}

/** The comment above the statement that a function is part of. */
function commentAbove(node: SyntaxNode, source: string): string {
  let statement = node;
  while (statement.parent && !/^(Script|ClassBody|Body)$/.test(statement.parent.name)) {
    statement = statement.parent;
  }
  let from = statement.from;
  for (let above = statement.prevSibling; above?.name.endsWith('Comment'); ) {
    from = above.from;
    above = above.prevSibling;
  }
  return source.slice(from, statement.from);
}

function parametersOf(node: SyntaxNode, source: string): Parameter[] {
  const textOf = (part: SyntaxNode): string => source.slice(part.from, part.to);
  const docs = commentAbove(node, source) + textOf(node);
  const documented = DOCUMENTED_TYPES.flatMap((pattern) => [...docs.matchAll(pattern)]);
  const list = node.getChild('ParamList');
  let byName = false;
  return splitAtCommas(list ? childrenOf(list) : []).flatMap((all) => {
    const nodes = all.filter((part) => !/^(Privacy|readonly)$/.test(part.name));
    const [first = all[0]] = nodes;
    const isRest = ['Spread', '*', '**'].includes(first.name);
    const name = isRest ? nodes.slice(0, 2).map(textOf).join('') : textOf(first);
    const annotation = nodes.find((part) => part.name.startsWith('Type'));
    const type = annotation
      ? textOf(annotation).slice(1)
      : documented.find(({ groups }) => groups?.name === name)?.groups?.type;
    const parameter = {
      name,
      type: type?.trim() ?? '',
      optional: isRest || nodes.some((part) => /^(Equals|AssignOp|Optional)$/.test(part.name)),
      byName: byName && !isRest,
    };
    if (first.name === '*') byName = true;
    return ['*', '/', 'this'].includes(name) ? [] : [parameter];
  });
}

/** Python's heading does not say that it is a generator, and an inner function's `yield` does not count. */
function yields(node: SyntaxNode): boolean {
  return nodesUnder(node, ({ name }) => name === 'yield').some((keyword) => {
    let owner = keyword.parent;
    while (owner && !FUNCTION.test(owner.name)) owner = owner.parent;
    return owner?.from === node.from;
  });
}

export function functionOutline(name: string, node: SyntaxNode, source: string): FunctionOutline {
  return {
    name,
    parameters: parametersOf(node, source),
    isGenerator: node.getChild('Star') !== null || yields(node),
    source: source.slice(node.from, node.to),
    uses: addNames(node, source, new Set()),
  };
}
