import type { AnyNode } from 'acorn';
import type { Context, Rules } from './context.ts';
import { parametersAssigned } from './sloppy.ts';
import { keyName, type NodeOf } from './syntax.ts';
import { assigned, assignedGlobal } from './variables.ts';

/** Wraps an expression with the probe for one thing that it wrote. */
export type Written = (result: string) => string;

/** `object[key]` as it runs, and the object and key for a probe to use afterwards. */
export function holdMember(node: NodeOf<'MemberExpression'>, cx: Context) {
  const { first, again: object } = cx.hold(node.object);
  if (!node.computed) {
    const key = JSON.stringify(keyName(node.property, false));
    return { text: `${first}.${cx.text(node.property)}`, object, key };
  }
  const key = cx.hold(node.property);
  return { text: `${first}[${key.first}]`, object, key: key.again };
}

/** Rewrites something assigned to, adding to `writes` a probe for each place in it. */
export function target(node: AnyNode, writes: Written[], cx: Context): string {
  switch (node.type) {
    case 'Identifier':
      writes.push((result) => assigned(result, node.name, cx));
      return cx.scope.find(node.name)?.imported ?? cx.text(node);
    case 'MemberExpression':
      return memberTarget(node, writes, cx);
    case 'AssignmentPattern':
      if (node.left.type === 'Identifier') cx.names.set(node.right, node.left.name);
      return cx.splice(node, (child) =>
        child === node.left ? target(child, writes, cx) : cx.emit(child),
      );
    case 'Property': {
      if (node.shorthand) {
        return `${cx.text(node.key)}:${target(node.value, writes, cx)}`;
      }
      const key = node.computed ? cx.emit(node.key) : cx.text(node.key);
      return cx.splice(node, (child) => (child === node.key ? key : target(child, writes, cx)));
    }
    default:
      return cx.splice(node, (child) => target(child, writes, cx));
  }
}

/** Rewrites a pattern that declares, whose names are recorded by whoever declares them. */
export const pattern = (node: AnyNode, cx: Context): string => target(node, [], cx);

export const afterWrites = (result: string, writes: readonly Written[]): string =>
  writes.reduce((text, written) => written(text), result);

function memberTarget(node: NodeOf<'MemberExpression'>, writes: Written[], cx: Context): string {
  const { text, object, key } = holdMember(node, cx);
  const owner =
    node.object.type === 'Identifier' && !cx.scope.find(node.object.name) && node.object.name;
  const field = keyName(node.property, node.computed);
  if (owner === 'arguments') writes.push((result) => parametersAssigned(result, cx));
  if ((owner === 'globalThis' || owner === 'global') && field) {
    writes.push((result) => assignedGlobal(result, field, false, cx));
  }
  if (node.property.type !== 'PrivateIdentifier') {
    writes.push((result) => `(${cx.probe('wrote', result, object, key)})`);
  } else if (cx.scope.find(`#${node.property.name}`)?.isFunction === false) {
    // Only a field is read back: reading a private accessor would run its getter.
    const value = `${object}.${cx.text(node.property)}`;
    writes.push((result) => `(${cx.probe('wrotePrivate', result, object, key, value)})`);
  }
  return text;
}

function write(node: AnyNode, written: AnyNode, cx: Context): string {
  return cx.withTemporaries(() => {
    const writes: Written[] = [];
    const text = cx.splice(node, (child) =>
      child === written ? target(child, writes, cx) : cx.emit(child),
    );
    return afterWrites(text, writes);
  });
}

export function emitDelete(member: NodeOf<'MemberExpression'>, cx: Context): string {
  return cx.withTemporaries(() => {
    const writes: Written[] = [];
    return afterWrites(`delete ${target(member, writes, cx)}`, writes);
  });
}

export const assignmentRules: Rules = {
  AssignmentExpression(node, cx) {
    const { left } = node;
    const name =
      left.type === 'MemberExpression'
        ? keyName(left.property, left.computed)
        : keyName(left, false);
    if (name) cx.names.set(node.right, name);
    return write(node, left, cx);
  },
  UpdateExpression: (node, cx) => write(node, node.argument, cx),
};
