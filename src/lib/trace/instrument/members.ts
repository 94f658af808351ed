import type { AnyNode } from 'acorn';
import type { Context, Rules } from './context.ts';
import { asyncWord, functionParts } from './functions.ts';
import { block } from './statements.ts';
import { type FunctionNode, keyName, type NodeOf, varNames } from './syntax.ts';
import { parameterFields } from './typescript.ts';

type Keyed = NodeOf<'Property' | 'MethodDefinition' | 'PropertyDefinition'>;
type ClassNode = NodeOf<'ClassDeclaration' | 'ClassExpression'>;

function key(node: Keyed, cx: Context): string {
  const name = keyName(node.key, node.computed);
  if (name && node.value && !cx.names.has(node.value)) cx.names.set(node.value, name);
  return node.computed ? `[${cx.operand(node.key)}]` : cx.text(node.key);
}

function method(node: NodeOf<'Property' | 'MethodDefinition'>, cx: Context, awaitsSuper = false) {
  const value = node.value as FunctionNode;
  const isStatic = node.type === 'MethodDefinition' && node.static;
  const accessor = node.kind === 'get' || node.kind === 'set' ? `${node.kind} ` : '';
  const start = `${isStatic ? 'static ' : ''}${accessor}${asyncWord(value)}${value.generator ? '*' : ''}${key(node, cx)}`;
  // A static method's text begins after the word `static`.
  const skipped = isStatic ? /^static(\s|\/\*[\s\S]*?\*\/|\/\/.*)*/.exec(cx.text(node)) : null;
  const whole = { ...node, start: node.start + (skipped?.[0].length ?? 0) };
  const { head, body } = functionParts(value, cx, { whole, awaitsSuper });
  return start + head + body;
}

/** Runs `build` where `this` is the class or its instance, and no frame owns it. */
function inClass(build: () => string, cx: Context): string {
  const { loops } = cx;
  cx.loops = [];
  const text = cx.inScope((scope) => {
    scope.owns = 'class';
    return build();
  });
  cx.loops = loops;
  return text;
}

const isPrivateField = (node: AnyNode): boolean =>
  node.type === 'PropertyDefinition' && !node.static && node.key.type === 'PrivateIdentifier';

/**
 * A private field can only be seen from inside its class, and a class is not searched until it is
 * known to have static ones, so a field of ours follows to look.
 */
function field(node: NodeOf<'PropertyDefinition'>, owner: ClassNode, cx: Context): string {
  const start = `${node.static ? 'static ' : ''}${key(node, cx)}`;
  const { temporaries } = cx;
  cx.temporaries = null;
  const value = inClass(() => (node.value ? `=${cx.operand(node.value)}` : ''), cx);
  cx.temporaries = temporaries;
  const isSeen = node.static ? !node.computed : owner.body.body.some(isPrivateField);
  if (!isSeen) return `${start}${value};`;
  const name = JSON.stringify(keyName(node.key, node.computed));
  const isPrivate = node.key.type === 'PrivateIdentifier';
  const held = isPrivate ? `this.${cx.text(node.key)}` : `this[${name}]`;
  const look =
    node.static || isPrivate
      ? cx.probe('wrotePrivate', 0, 'this', name, held)
      : cx.probe('changed', 0, 'this');
  return `${start}${value};${node.static ? 'static ' : ''}#${cx.uniqueName()}=${look};`;
}

function classMember(member: AnyNode, owner: ClassNode, cx: Context): string {
  if (member.type === 'PropertyDefinition') return field(member, owner, cx);
  if (member.type === 'MethodDefinition') {
    const isConstructor = member.kind === 'constructor';
    if (isConstructor) cx.names.set(member.value, owner.id?.name ?? cx.names.get(owner) ?? 'class');
    return method(member, cx, isConstructor && !!owner.superClass);
  }
  const { body } = member as NodeOf<'StaticBlock'>;
  const { temporaries } = cx;
  cx.temporaries = { inUse: 0, most: 0 };
  const statements = inClass(() => {
    for (const name of varNames(body)) cx.scope.declare(name);
    return block(body, cx);
  }, cx);
  const names = cx.temporaryNames();
  cx.temporaries = temporaries;
  return `static{${names.length > 0 ? `let ${names};` : ''}${statements}}`;
}

export function emitClass(node: ClassNode, cx: Context): string {
  const { isStrict } = cx;
  cx.isStrict = true;
  const text = cx.inScope((scope) => {
    if (node.id) scope.hide(node.id.name).isFunction = true;
    const heritage = node.superClass ? ` extends(${cx.emit(node.superClass)})` : '';
    for (const member of node.body.body) {
      if (member.type !== 'StaticBlock' && member.key.type === 'PrivateIdentifier') {
        scope.hide(`#${member.key.name}`).isFunction = member.type === 'MethodDefinition';
      }
    }
    const members = node.body.body.map((member) => classMember(member, node, cx));
    members.unshift(...parameterFields(node.body, cx));
    return `class ${node.id?.name ?? ''}${heritage}{${members.join('\n')}${cx.sourceMark(node)}}`;
  });
  cx.isStrict = isStrict;
  return text;
}

export const memberRules: Rules = {
  ClassExpression: emitClass,

  Property(node, cx) {
    if (node.method || node.kind !== 'init') return method(node, cx);
    const start = key(node, cx);
    const value = cx.operand(node.value);
    return node.shorthand && value === start ? start : `${start}:${value}`;
  },
};
