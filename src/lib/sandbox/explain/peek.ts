import type { AnyNode } from 'acorn';
import type { Snapshot, Variable } from '../../trace/timeline.ts';
import { isRef, type Value } from '../../trace/values.ts';

/** What an expression is worth where that cannot be told without running it. */
export const UNKNOWN = Symbol('unknown');
export type Peeked = Value | typeof UNKNOWN;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

/** The variables that a step can see, innermost first. */
export function visibleVariables(snapshot: Snapshot): Variable[] {
  const frame = snapshot.depth > 0 ? snapshot.frame(snapshot.depth - 1) : null;
  return [...(frame?.variables ?? []), ...(frame?.captured ?? []), ...snapshot.globals];
}

/** The key of `a.key` or `a[key]`. */
export function peekKey(
  member: AnyNode & { type: 'MemberExpression' },
  snapshot: Snapshot,
): Peeked {
  const { property } = member;
  if (property.type === 'PrivateIdentifier') return `#${property.name}`;
  return !member.computed && property.type === 'Identifier'
    ? property.name
    : peek(property, snapshot);
}

/** Works out a simple expression from a snapshot. */
export function peek(node: AnyNode, snapshot: Snapshot): Peeked {
  switch (node.type) {
    case 'Literal':
      return node.value instanceof RegExp ? UNKNOWN : node.value;
    case 'Identifier':
    case 'ThisExpression': {
      const name = node.type === 'Identifier' ? node.name : 'this';
      const variable = visibleVariables(snapshot).find((each) => each.name === name);
      return variable ? variable.value : UNKNOWN;
    }
    case 'UnaryExpression': {
      const value = peek(node.argument, snapshot);
      return node.operator === '-' && typeof value === 'number' ? -value : UNKNOWN;
    }
    case 'BinaryExpression': {
      const [a, b] = [peek(node.left, snapshot), peek(node.right, snapshot)];
      const areNumbers = typeof a === 'number' && typeof b === 'number';
      return areNumbers ? (ARITHMETIC[node.operator]?.(a, b) ?? UNKNOWN) : UNKNOWN;
    }
    case 'MemberExpression':
      return peekInside(peek(node.object, snapshot), peekKey(node, snapshot), snapshot);
    default:
      return UNKNOWN;
  }
}

function peekInside(owner: Peeked, key: Peeked, snapshot: Snapshot): Peeked {
  if (owner === UNKNOWN || key === UNKNOWN) return UNKNOWN;
  if (typeof owner === 'string' && key === 'length') return owner.length;
  if (typeof owner === 'string' && typeof key === 'number') return owner[key];
  if (!isRef(owner)) return UNKNOWN;
  const object = snapshot.object(owner);
  if (object.shape === 'array') {
    if (key === 'length') return object.size;
    return typeof key === 'string' && key in [] ? UNKNOWN : object.get(key);
  }
  if (object.shape !== 'record') return UNKNOWN;
  // An instance may inherit what it lacks, and the trace does not hold prototypes.
  const value = object.get(key);
  const mayInherit = object.typeName !== 'Object' || String(key) in {};
  return value === undefined && mayInherit ? UNKNOWN : value;
}
