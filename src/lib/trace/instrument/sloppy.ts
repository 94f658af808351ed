// What only code outside strict mode can do.
import type { AnyNode } from 'acorn';
import type { Context, Rules } from './context.ts';
import { needSandbox } from './left-out.ts';
import type { Scope } from './scope.ts';
import { step } from './statements.ts';
import { childrenOf, type NodeOf } from './syntax.ts';
import { headOf } from './terms.ts';
import { assigned } from './variables.ts';

export const saysStrict = (statements: readonly AnyNode[]): boolean =>
  statements.some((node) => node.type === 'ExpressionStatement' && node.directive === 'use strict');

function functionsInBlocks(nodes: readonly AnyNode[]): string[] {
  return nodes.flatMap((node) => {
    if (node.type === 'FunctionDeclaration') {
      return node.id && !node.async && !node.generator ? [node.id.name] : [];
    }
    const holdsStatements = /Statement$|^(SwitchCase|CatchClause)$/.test(node.type);
    return holdsStatements ? functionsInBlocks(childrenOf(node)) : [];
  });
}

/** A function declared in a block is also a variable of the routine, unless the name is taken. */
export function declareBlockFunctions(statements: readonly AnyNode[], cx: Context): void {
  if (cx.isStrict) return;
  for (const name of functionsInBlocks(statements)) {
    if (!cx.scope.bindings.has(name)) cx.scope.declare(name).isFromBlock = true;
  }
}

/** The probe for that variable, which gets its value when the declaration is reached. */
export function hoistedFromBlock(name: string, cx: Context): string {
  const { scope } = cx;
  const binding = (scope.bindings.has(name) ? scope.outer : scope)?.find(name);
  if (!binding?.isFromBlock || binding.routine !== cx.routine) return '';
  return `${cx.probe('assign', 0, cx.routine.scopeVariable, binding.slot, name)};`;
}

/** A write to a cell of `arguments` may be a write to a parameter. */
export function parametersAssigned(result: string, cx: Context): string {
  const owner = cx.scope.findThis();
  if (cx.isStrict || owner?.owns !== 'function') return result;
  return owner.routine.variables
    .slice(0, owner.routine.parameters)
    .filter((name) => cx.scope.find(name)?.scope === owner)
    .reduce((text, name) => assigned(text, name, cx), result);
}

/** A variable's value, even where a `with` between here and its scope has a field of that name. */
export function readPastWith(name: string, home: Scope, cx: Context): string {
  let outermost: Scope['outside'] = null;
  for (let scope: Scope | null = cx.scope; scope && scope !== home; scope = scope.outer) {
    outermost = scope.outside ?? outermost;
  }
  outermost?.names.add(name);
  return outermost ? `${outermost.reader}.${name}` : name;
}

export const sloppyRules: Rules = {
  // The object goes behind a guard, or it could answer for the recorder's own names.
  WithStatement(node: NodeOf<'WithStatement'>, cx) {
    needSandbox(node, 'with', cx);
    const range = headOf(node, node.body, cx);
    const start = step(node, cx, { role: 'other', range, parts: [node.object] });
    const guarded = cx.probe('guard', cx.operand(node.object), JSON.stringify(cx.prefix));
    return cx.inScope((scope) => {
      const outside = { reader: cx.uniqueName(), names: new Set<string>() };
      scope.outside = outside;
      const body = cx.emit(node.body);
      const getters = [...outside.names].map((name) => `get ${name}(){try{return ${name}}catch{}}`);
      return `${start}{const ${outside.reader}={${getters}};with(${guarded}){${body}}}`;
    });
  },
};
