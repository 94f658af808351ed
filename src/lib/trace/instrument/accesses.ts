import type { AnyNode } from 'acorn';
import type { Probes } from '../recorder/recorder.ts';
import { emitDelete, holdMember } from './assignments.ts';
import type { Context, Rules } from './context.ts';
import { needSandbox, refuseLeftOutCall } from './left-out.ts';
import { keyName, lineOf, type NodeOf } from './syntax.ts';
import { assigned, useThis } from './variables.ts';

type Call = NodeOf<'CallExpression'>;
type Member = NodeOf<'MemberExpression'>;

/** What a probe needs besides the call's result. */
type Needs = 'receiver' | 'key' | 'first' | 'both';

/** Methods that, if they are the built-ins of these names, change something. */
const WATCHED: readonly [names: RegExp, probe: keyof Probes, needs: Needs][] = [
  [/^(push|pop)$/, 'resized', 'receiver'],
  [/^(shift|unshift)$/, 'shifted', 'receiver'],
  [/^splice$/, 'moved', 'both'],
  [/^(sort|reverse|fill|copyWithin)$/, 'moved', 'receiver'],
  [/^(clear|set[A-Z]\w*|__define.etter__)$/, 'changed', 'receiver'],
  [/^(set|add|delete|getOrInsert\w*)$/, 'keyed', 'both'],
  [/^(assign|defineProperty|defineProperties|deleteProperty)$/, 'changed', 'first'],
  [/^(call|apply)$/, 'called', 'both'],
  [/^bind$/, 'bound', 'both'],
];

/** A member with no probe around it, as a call needs it to keep its `this`. */
function bare(node: AnyNode, cx: Context): string {
  if (node.type === 'ChainExpression') {
    for (const link of linksOf(node.expression)) cx.untouchable.add(link);
    return cx.emit(node.expression);
  }
  if (node.type !== 'MemberExpression' || cx.replaced.has(node)) return cx.emit(node);
  return cx.splice(node, (child) =>
    child === node.property && !node.computed ? cx.text(child) : cx.emit(child),
  );
}

/** A chain's links, from its last back to its first. */
export function linksOf(node: AnyNode): (Member | Call)[] {
  if (node.type === 'MemberExpression') return [node, ...linksOf(node.object)];
  return node.type === 'CallExpression' ? [node, ...linksOf(node.callee)] : [];
}

/** A probe cannot sit inside `a?.b.c`, so the last `?.` is written out as a test. */
function chain(node: AnyNode, skipped: string, rest: () => string, cx: Context): string {
  const links = linksOf(node);
  const optional = links.find((link) => link.optional);
  if (!optional) return rest();
  if (optional.type === 'CallExpression') {
    for (const link of links) cx.untouchable.add(link);
    return rest();
  }
  return cx.withTemporaries(() => {
    const held = cx.temporary();
    const head = chain(optional.object, 'void 0', () => cx.unnamed(optional.object), cx);
    cx.replaced.set(optional.object, held);
    return `((${held}=${head})===null||${held}===void 0?${skipped}:${rest()})`;
  });
}

/** Node's `assert(x)` quotes its own source when it fails. */
function assertion(node: Call, cx: Context): string | null {
  const [tested] = node.arguments;
  if (!cx.tables.ownsRealm || node.arguments.length !== 1 || tested.type === 'SpreadElement')
    return null;
  const { start, end } = node.callee;
  if (end - start > 20 || !/^(assert|ok|strict)(\.ok|\.strict)*$/.test(cx.text(node.callee)))
    return null;
  const noted = cx.probe('asserting', cx.unnamed(tested), JSON.stringify(cx.text(node)));
  return `${bare(node.callee, cx)}(${noted})`;
}

function plainCall(node: Call, cx: Context): string {
  return cx.splice(node, (child) => (child === node.callee ? bare(child, cx) : cx.emit(child)));
}

function watchedCall(node: Call, probe: keyof Probes, needs: Needs, cx: Context): string {
  return cx.withTemporaries(() => {
    const { text, object, key } = holdCallee(node.callee, cx);
    const [head] = node.arguments;
    const wantsFirst = needs === 'first' || needs === 'both';
    const first = wantsFirst && head && head.type !== 'SpreadElement' ? cx.hold(head) : null;
    const rest = node.arguments.slice(first ? 1 : 0).map((argument) => cx.operand(argument));
    const call = `${text}(${[...(first ? [first.first] : []), ...rest].join(',')})`;
    // With its key spread or left out, a map's whole contents are compared.
    if (probe === 'keyed' && !first) return `(${cx.probe('changed', call, object)})`;
    const again = first?.again ?? 'void 0';
    const given = { receiver: [object], key: [object, key], first: [again], both: [object, again] };
    return `(${cx.probe(probe, call, ...given[needs])})`;
  });
}

/** For a function called by its own name, the function itself stands as the `object`. */
function holdCallee(callee: AnyNode, cx: Context) {
  if (callee.type === 'MemberExpression') return holdMember(callee, cx);
  const { first, again } = cx.hold(callee);
  return { text: first, object: again, key: 'void 0' };
}

function methodCall(node: Call, callee: Member, cx: Context): string {
  const name = keyName(callee.property, callee.computed);
  if (name === null) return watchedCall(node, 'calledKey', 'key', cx);
  if (name === 'set' && callee.object.type === 'Identifier' && callee.object.name === 'Reflect') {
    return watchedCall(node, 'changed', 'first', cx);
  }
  // `process.exit` makes the last step, which must stand here.
  if (name === 'exit' && cx.tables.ownsRealm) {
    return `(${cx.probe('at', cx.site(lineOf(node)))},${plainCall(node, cx)})`;
  }
  // The sandbox's own `Object.assign` reports what it writes.
  if (name === 'assign' && cx.tables.ownsRealm) return plainCall(node, cx);
  const watched = WATCHED.find(([names]) => names.test(name));
  return watched ? watchedCall(node, watched[1], watched[2], cx) : plainCall(node, cx);
}

export const accessRules: Rules = {
  MemberExpression(node, cx) {
    const isName = node.property.type === 'Literal' && typeof node.property.value !== 'number';
    if (!node.computed || isName || cx.untouchable.has(node)) return bare(node, cx);
    return cx.withTemporaries(() => {
      const { text, object, key } = holdMember(node, cx);
      const term = cx.cellTerms.get(node);
      cx.cellTerms.delete(node);
      return `(${term ? cx.probe('readTerm', text, object, key, term) : cx.probe('read', text, object, key)})`;
    });
  },

  CallExpression(node, cx) {
    const { callee } = node;
    refuseLeftOutCall(node, cx);
    if (cx.untouchable.has(node)) return plainCall(node, cx);
    const asserted = !node.optional && assertion(node, cx);
    if (asserted) return asserted;
    if (callee.type === 'MemberExpression') return methodCall(node, callee, cx);
    if (callee.type === 'Super') {
      const built = `(${cx.probe('changed', plainCall(node, cx), 'this')})`;
      return useThis(cx) ? assigned(built, 'this', cx) : built;
    }
    const binding = callee.type === 'Identifier' ? cx.scope.find(callee.name) : undefined;
    if (binding && binding.slot < 0 && cx.text(callee) === 'require' && cx.tables.ownsRealm) {
      return `(${cx.probe('returnTo', plainCall(node, cx), cx.site(lineOf(node)))})`;
    }
    const mayBeBuiltIn = binding && !binding.isFunction && !binding.imported;
    return mayBeBuiltIn ? watchedCall(node, 'called', 'both', cx) : plainCall(node, cx);
  },

  NewExpression(node, cx) {
    refuseLeftOutCall(node, cx);
    const isBuiltIn = node.callee.type === 'Identifier' && !cx.scope.find(node.callee.name);
    if (isBuiltIn && cx.text(node.callee) === 'Promise' && cx.tables.ownsRealm) {
      return `(${cx.probe('promised', cx.splice(node))})`;
    }
    // A subclass's fields are defined after its parent's constructor has seen the object.
    return isBuiltIn ? cx.splice(node) : `(${cx.probe('made', cx.splice(node))})`;
  },

  TaggedTemplateExpression: (node, cx) =>
    cx.splice(node, (child) => (child === node.tag ? bare(child, cx) : cx.emit(child))),

  ChainExpression: ({ expression }, cx) =>
    chain(expression, 'void 0', () => cx.emit(expression), cx),

  UnaryExpression(node, cx) {
    if (node.operator !== 'delete') return cx.splice(node);
    const { argument } = node;
    if (argument.type === 'Identifier' && !cx.scope.find(argument.name)) {
      return assigned(cx.splice(node), argument.name, cx);
    }
    const member = argument.type === 'ChainExpression' ? argument.expression : argument;
    if (member.type !== 'MemberExpression') return cx.splice(node);
    const remove = () =>
      cx.untouchable.has(member) ? `delete ${bare(member, cx)}` : emitDelete(member, cx);
    return member === argument ? remove() : chain(member, 'true', remove, cx);
  },

  MetaProperty(node, cx) {
    if (node.meta.name !== 'import') return cx.text(node);
    needSandbox(node, 'import.meta', cx);
    return `${cx.prefix}load.meta`;
  },
  ImportExpression(node, cx) {
    needSandbox(node, 'import()', cx);
    return `(${cx.prefix}load.later(${cx.operand(node.source)}))`;
  },
};
