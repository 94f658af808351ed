// The ways in which teachers write that two values are equal, in any of the languages.

import type { SyntaxNode } from '@lezer/common';
import { childrenOf, nodesUnder, splitAtCommas } from '../../source/nodes.ts';

export interface Equality {
  /** The whole statement or call, which a probe takes the place of. */
  readonly whole: SyntaxNode;
  readonly sides: readonly [SyntaxNode, SyntaxNode];
  readonly message?: SyntaxNode;
}

const ASSERTS = /^(assert(\.ok|\.strict)?|console\.assert)$/;
const ASSERTS_EQUAL =
  /^((assert\.(strict\.)?)?(deepStrictEqual|deepEqual|strictEqual)|assert\.(strict\.)?equal|assert_equals?|([\w.()]+\.)?assertEquals?)$/;
const MATCHER = /^to(Be|Equal|StrictEqual)$/;

export const textOf = ({ from, to }: SyntaxNode, source: string): string => source.slice(from, to);

/** Each argument of a call, as its nodes: a keyword or a star comes before the value. */
export function argumentsOf(call: SyntaxNode): SyntaxNode[][] {
  const list = call.getChild('ArgList');
  return splitAtCommas(list ? childrenOf(list) : []);
}

function plainArguments(call: SyntaxNode): SyntaxNode[] {
  const all = argumentsOf(call);
  const firstOther = all.findIndex((nodes) => nodes.length > 1);
  return all.slice(0, firstOther < 0 ? undefined : firstOther).flat();
}

function sidesOf(test: SyntaxNode | undefined, source: string): Equality['sides'] | undefined {
  if (test?.name === 'ParenthesizedExpression') return sidesOf(childrenOf(test)[1], source);
  if (test?.name !== 'BinaryExpression') return undefined;
  const [left, operator, right] = childrenOf(test);
  const isChain = ['CompareOp', 'in', 'is'].some((name) => left.getChild(name));
  return /^===?$/.test(textOf(operator, source)) && !isChain ? [left, right] : undefined;
}

function equalityOf(whole: SyntaxNode, source: string): Equality | undefined {
  const callee = whole.firstChild;
  if (!callee) return undefined;
  if (whole.name === 'BinaryExpression' && whole.parent?.name === 'ExpressionStatement') {
    // The `assert` was forgotten.
    const sides = sidesOf(whole, source);
    return sides && { whole, sides };
  }
  const isStatement = whole.name === 'AssertStatement';
  if (!isStatement && whole.name !== 'CallExpression') return undefined;
  const args = isStatement
    ? splitAtCommas(childrenOf(whole).slice(1)).flat()
    : plainArguments(whole);
  const name = textOf(callee, source);
  if (ASSERTS.test(name)) {
    const sides = sidesOf(args[0], source);
    return sides && { whole, sides, message: args[1] };
  }
  if (ASSERTS_EQUAL.test(name) && args.length > 1)
    return { whole, sides: [args[0], args[1]], message: args[2] };
  const [expect, , matcher] = childrenOf(callee);
  if (!matcher || !MATCHER.test(textOf(matcher, source)) || !name.startsWith('expect('))
    return undefined;
  const [actual] = plainArguments(expect);
  return actual && args[0] ? { whole, sides: [actual, args[0]] } : undefined;
}

export function equalitiesIn(top: SyntaxNode, source: string): Equality[] {
  return nodesUnder(top, () => true).flatMap((node) => equalityOf(node, source) ?? []);
}

/** Expressions whose value nothing uses: those of statements, and of `forEach(x => f(x))`. */
export function bareExpressionsIn(top: SyntaxNode, source: string): SyntaxNode[] {
  return nodesUnder(top, (node) => {
    const { parent } = node;
    if (!/Expression$|^VariableName$/.test(node.name)) return false;
    if (parent?.name === 'ExpressionStatement') return parent.getChild(',') === null;
    const callee = parent?.name === 'ArrowFunction' && parent.parent?.parent?.firstChild;
    return (
      Boolean(callee) &&
      node.nextSibling === null &&
      textOf(callee as SyntaxNode, source).endsWith('.forEach')
    );
  });
}

export const isWithin = (inner: SyntaxNode, outer: SyntaxNode): boolean =>
  inner.from >= outer.from && inner.to <= outer.to;
