// Reads an expression as a tree of terms, each with its operands in the order in which they run.
import type { AnyNode } from 'acorn';
import { MAY_SKIP, READS_LATE, SILENT, TARGET } from '../chunk.ts';
import type { TermKind } from '../terms.ts';
import { linksOf } from './accesses.ts';
import type { Context } from './context.ts';
import { childrenOf, isFunctionOrClass, type NodeOf } from './syntax.ts';

export interface Draft {
  readonly node: AnyNode;
  readonly kind: TermKind;
  readonly operands: readonly Draft[];
  readonly flags: number;
  /** A name, a literal's value, or the routine and slot of a variable that the store can read. */
  readonly details: readonly (string | number | boolean | null)[];
  /** Whether an event marks its start. */
  readonly begins?: boolean;
  /** Its shortcut, if it has one: variables that must be numbers, a cell read, or a test for null. */
  readonly numbers?: readonly string[];
  readonly isCell?: boolean;
  readonly isUnprobed?: boolean;
}

/** The state of reading one statement. */
export interface Reading {
  readonly cx: Context;
  /** Whether a variable may have been assigned since the latest step. */
  readonly mayHaveChanged: (name: string) => boolean;
  /** Whether variables will be at the next step as they are now. */
  readonly staysUntilStep?: boolean;
}

export const draft = (node: AnyNode, kind: TermKind, operands: Draft[], flags = 0): Draft => ({
  node,
  kind,
  operands,
  flags,
  details: [],
});

/** The first of some terms, or of the terms inside them, to send its value. */
function firstSent(drafts: readonly Draft[]): Draft | undefined {
  for (const each of drafts) {
    if (each.flags & MAY_SKIP) return undefined;
    const found = firstSent(each.operands) ?? (each.flags & SILENT ? undefined : each);
    if (found) return found;
  }
  return undefined;
}

const marked = (term: Draft): Draft => ({ ...term, flags: term.flags | MAY_SKIP, begins: true });

/** An operand that may not run must show that it did, and before it waits for any call. */
function skippable(term: Draft): Draft {
  const { node, kind, flags } = term;
  if (kind === 'plain') return { ...term, flags: MAY_SKIP, details: nameOf(node) };
  const first = firstSent([term]);
  const mayWait = !first || first.kind === 'call' || first.kind === 'other';
  return mayWait ? marked(term) : { ...term, flags: flags | MAY_SKIP };
}

/** An operand that follows something which makes calls unseen, so that they are not taken for its own. */
function setApart(term: Draft): Draft {
  const first = firstSent([term]);
  return first && first.kind !== 'plain' ? marked(term) : term;
}

function nameOf(node: AnyNode): string[] {
  if (node.type === 'ThisExpression') return ['this'];
  return node.type === 'Identifier' && node.name !== 'undefined' ? [node.name] : [];
}

/** A variable of this frame or of the top level is in the trace already. */
function variable(node: AnyNode, { cx, mayHaveChanged, staysUntilStep }: Reading): Draft {
  const [name = ''] = nameOf(node);
  const owner = name === 'this' ? cx.scope.findThis() : null;
  const isOwnThis = owner?.owns === 'function' && owner.routine === cx.routine;
  const binding = isOwnThis ? owner.declare(name) : name !== 'this' && cx.scope.find(name);
  const plain = draft(node, 'plain', []);
  const isInTrace =
    binding && binding.slot >= 0 && (binding.routine === cx.routine || binding.scope.isTopLevel);
  const isLate = mayHaveChanged(name);
  if (!isInTrace || (isLate && !staysUntilStep) || cx.scope.isInsideWith) {
    return { ...plain, details: nameOf(node) };
  }
  return {
    ...plain,
    flags: SILENT | (isLate ? READS_LATE : 0),
    details: [binding.routine.index, binding.slot],
  };
}

/** A value that JSON can carry, in a list of one. */
function literalOf(node: AnyNode): Draft['details'] | null {
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    const [value] = (node.argument.type === 'Literal' && literalOf(node.argument)) || [];
    return typeof value === 'number' && value > 0 ? [-value] : null;
  }
  if (node.type !== 'Literal' || node.regex || node.bigint) return null;
  return node.value === Infinity ? null : [node.value as string | number | boolean | null];
}

function isConstant(node: AnyNode): boolean {
  if (node.type === 'Property') return !node.computed && isConstant(node.value);
  const isDisplay = node.type === 'ArrayExpression' || node.type === 'ObjectExpression';
  return isDisplay ? childrenOf(node).every(isConstant) : literalOf(node) !== null;
}

const isUndeclared = (node: AnyNode, { cx }: Reading): boolean =>
  node.type === 'Identifier' && !cx.scope.find(node.name);

/** Operands in a row. Spreading one runs its iterator, after it has its value. */
export function draftsOf(nodes: readonly AnyNode[], reading: Reading): Draft[] {
  let isAfterSpread = false;
  return nodes.flatMap((node) => {
    const isSpread = node.type === 'SpreadElement';
    const term = termOf(isSpread ? node.argument : node, reading);
    const placed = term && isAfterSpread ? setApart(term) : term;
    isAfterSpread = isSpread || (isAfterSpread && !placed?.begins);
    return placed ?? [];
  });
}

/** What runs to find a member. `Math` in `Math.max` is not worth a term. */
function memberParts(node: NodeOf<'MemberExpression'>, reading: Reading): AnyNode[] {
  const object = isUndeclared(node.object, reading) ? [] : [node.object];
  return node.computed ? [...object, node.property] : object;
}

/** A callee stays as it is, to keep its `this`. */
function calleeParts(node: AnyNode, reading: Reading): AnyNode[] {
  if (node.type === 'MemberExpression') return memberParts(node, reading);
  return node.type === 'Identifier' || node.type === 'ChainExpression' ? [] : [node];
}

/** A probe cannot sit between the links that follow a `?.`, so they are one term. */
function chainOf(node: NodeOf<'ChainExpression'>, reading: Reading): Draft {
  const all = linksOf(node.expression).reverse();
  const links = all.slice(all.findIndex((link) => link.optional));
  const [head] = links;
  const base = head.type === 'CallExpression' ? calleeParts(head.callee, reading) : [head.object];
  const rest = links.flatMap((link): AnyNode[] => {
    if (link.type === 'CallExpression') return link.arguments;
    return link.computed ? [link.property] : [];
  });
  const last = links[links.length - 1];
  let kind: TermKind = last.type === 'CallExpression' ? 'call' : 'lookup';
  if (last.type === 'MemberExpression' && last.computed) kind = last === head ? 'index' : 'other';
  return draft(node, kind, [...draftsOf(base, reading), ...draftsOf(rest, reading).map(skippable)]);
}

/** The cells and fields that a pattern assigns to. */
function targetsOf(node: AnyNode, reading: Reading): Draft[] {
  if (node.type === 'MemberExpression') {
    const operands = draftsOf(memberParts(node, reading), reading);
    return [draft(node, node.computed ? 'index' : 'lookup', operands, SILENT | TARGET)];
  }
  if (node.type === 'AssignmentPattern') return targetsOf(node.left, reading);
  if (node.type === 'Property') return targetsOf(node.value, reading);
  const isPattern = /Pattern$|^RestElement$/.test(node.type);
  return isPattern ? childrenOf(node).flatMap((child) => targetsOf(child, reading)) : [];
}

/** The operands of an assignment. A name is among them only if it is read too, as in `n += 1`. */
export function assignmentOf(
  node: NodeOf<'AssignmentExpression' | 'UpdateExpression'>,
  reading: Reading,
): Draft[] {
  const isUpdate = node.type === 'UpdateExpression';
  const left = isUpdate ? node.argument : node.left;
  let value = isUpdate ? [] : draftsOf([node.right], reading);
  if (left.type.endsWith('Pattern')) {
    // A pattern is filled after its value is known, and one place at a time.
    const parts = value.map((each) =>
      each.node.type === 'ArrayExpression' ? { ...each, flags: SILENT } : each,
    );
    const assigned = assignedNames(node, true);
    const mayHaveChanged = (name: string) => assigned.has(name) || reading.mayHaveChanged(name);
    return [...parts, ...targetsOf(left, { ...reading, mayHaveChanged })];
  }
  if (/^(&&|\|\||\?\?)=$/.test(node.operator)) value = value.map(skippable);
  else if (node.operator !== '=' && left.type === 'MemberExpression' && !left.computed) {
    value = value.map(setApart);
  }
  if (left.type !== 'Identifier' || node.operator === '=') {
    return [...targetsOf(left, reading), ...value];
  }
  const read = variable(left, reading);
  const details = read.flags & SILENT ? read.details : [];
  return [{ ...read, details, flags: SILENT | TARGET }, ...value];
}

/** The variables that the expressions inside a node assign to; with `isOwnToo`, the node as well. */
export function assignedNames(node: AnyNode, isOwnToo: boolean, found = new Set<string>()) {
  function addTarget(target: AnyNode): void {
    if (target.type === 'Identifier') found.add(target.name);
    else if (target.type !== 'MemberExpression') childrenOf(target).forEach(addTarget);
  }
  if (isFunctionOrClass(node)) return found;
  if (isOwnToo && node.type === 'AssignmentExpression') addTarget(node.left);
  if (isOwnToo && node.type === 'UpdateExpression') addTarget(node.argument);
  if (isOwnToo && node.type === 'VariableDeclarator') addTarget(node.id);
  for (const child of childrenOf(node)) assignedNames(child, true, found);
  return found;
}

function propertyParts(node: AnyNode): AnyNode[] {
  if (node.type !== 'Property') return [node];
  // Written out in full, `{ __proto__ }` would set the prototype.
  if (node.shorthand && Object(node.key).name === '__proto__') return [];
  return node.computed ? [node.key, node.value] : [node.value];
}

/** Null for what is no term, such as a function: inside a probe, it would lose its name. */
function termOf(node: AnyNode, reading: Reading): Draft | null {
  const of = (...nodes: AnyNode[]) => draftsOf(nodes, reading);
  const changing = (nodes: AnyNode[]) => of(...nodes.filter((each) => !isConstant(each)));
  const literal = literalOf(node);
  if (literal) return { ...draft(node, 'plain', [], SILENT), details: literal };
  switch (node.type) {
    case 'Identifier':
    case 'ThisExpression':
      return variable(node, reading);
    case 'Literal':
      return draft(node, 'plain', []);
    case 'MemberExpression':
      return draft(node, node.computed ? 'index' : 'lookup', of(...memberParts(node, reading)));
    case 'CallExpression':
    case 'NewExpression':
      return draft(node, 'call', of(...calleeParts(node.callee, reading), ...node.arguments));
    case 'ChainExpression':
      return chainOf(node, reading);
    case 'BinaryExpression':
      return draft(node, 'operation', of(node.left, node.right));
    case 'UnaryExpression': {
      const { operator, argument } = node;
      if (operator === 'delete') return draft(node, 'other', targetsOf(argument, reading));
      const mayBeMissing = operator === 'typeof' && isUndeclared(argument, reading);
      return draft(node, 'operation', mayBeMissing ? [] : of(argument));
    }
    case 'LogicalExpression':
      return draft(node, 'logical', [...of(node.left), ...of(node.right).map(skippable)]);
    case 'ConditionalExpression': {
      const branches = of(node.consequent, node.alternate).map(skippable);
      return draft(node, 'logical', [...of(node.test), ...branches]);
    }
    case 'AssignmentExpression':
    case 'UpdateExpression':
      return draft(node, 'other', assignmentOf(node, reading));
    case 'ArrayExpression':
    case 'ObjectExpression': {
      const operands = changing(childrenOf(node).flatMap(propertyParts));
      return draft(node, 'other', operands, isConstant(node) ? SILENT : 0);
    }
    case 'TemplateLiteral': {
      const operands = of(...node.expressions).map((each, i) => (i > 0 ? setApart(each) : each));
      return draft(node, 'other', operands);
    }
    case 'TaggedTemplateExpression':
      return draft(node, 'call', of(...calleeParts(node.tag, reading), ...node.quasi.expressions));
    case 'SequenceExpression':
    case 'AwaitExpression':
    case 'YieldExpression':
      return draft(node, 'other', of(...childrenOf(node)));
    case 'ImportExpression':
      return draft(node, 'other', of(node.source));
    default:
      return null;
  }
}
