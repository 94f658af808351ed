import type { AnyNode } from 'acorn';
import { THROWING } from '../recorder/stack.ts';
import { pattern } from './assignments.ts';
import type { Context, Rules } from './context.ts';
import { needSandbox } from './left-out.ts';
import { Scope } from './scope.ts';
import { declareBlockFunctions, hoistedFromBlock, saysStrict } from './sloppy.ts';
import {
  boundNames,
  type FunctionNode,
  lastLineOf,
  lineOf,
  varNames,
  withoutExport,
} from './syntax.ts';
import { noteStatement } from './terms.ts';
import { declared, declareLexical } from './variables.ts';

export interface FunctionOptions {
  /** The node whose text `toString` gives: a method starts at its name. */
  readonly whole?: AnyNode;
  /** In a subclass's constructor there is no `this` until `super` has been called. */
  readonly awaitsSuper?: boolean;
}

/** Notes where and what a function returns. Its `finally` makes the step, after the program's own. */
export function returning(value: string | null, site: number, cx: Context): string {
  const { prefix, routine } = cx;
  if (!routine.outer) return `return(${value ?? 0},${cx.probe('at', site)},${prefix}find);`;
  const noted = `${prefix}r=${value ?? 'void 0'},${prefix}at=${site}`;
  if (!routine.isAsync || !routine.isGenerator) return `return(${noted},${prefix}r);`;
  // An async generator waits for whatever it is given to return.
  if (value === null) return `${noted};return;`;
  return `return(${noted},${cx.probe('pause', `${prefix}r`, site, routine.scopeVariable)});`;
}

/** Puts a frame back on the stack, wherever `throw`, `return` or a rejection may resume it. */
export function wake(site: number, cx: Context): string {
  const { isGenerator, isAsync, hasScope, scopeVariable } = cx.routine;
  const mayWait = (isGenerator || isAsync) && hasScope;
  return mayWait ? `${cx.probe('wake', 0, site, scopeVariable)};` : '';
}

/**
 * The statements of a function or a file. Function declarations become assignments, as the
 * `try` around a function's body would otherwise make them local to a block.
 */
export function routineBody(statements: readonly AnyNode[], cx: Context) {
  for (const name of varNames(statements)) cx.scope.declare(name);
  declareLexical(statements, cx);
  declareBlockFunctions(statements, cx);
  let hoisted = '';
  let rest = '';
  for (const statement of statements) {
    const node = withoutExport(statement);
    if (node.type === 'FunctionDeclaration' && node.id) {
      const { name } = node.id;
      hoisted += `var ${name}=${emitFunction(node, '', cx)};${declared([name], cx)};`;
    } else {
      rest += `${cx.emit(statement)}\n`;
    }
  }
  return { hoisted, rest };
}

export function declareLocals(names: readonly string[], cx: Context): string {
  const all = [...names, ...cx.routine.locals, ...cx.temporaryNames()];
  return all.length > 0 ? `let ${all.join(',')};` : '';
}

/** A function's parameters and body: all of a method but its name. */
export function functionParts(node: FunctionNode, cx: Context, options: FunctionOptions = {}) {
  const { scope, temporaries, loops, isStrict } = cx;
  const name = node.id?.name ?? cx.names.get(node) ?? '(anonymous)';
  if (node.async) needSandbox(options.whole ?? node, 'async', cx);
  cx.isStrict ||= node.body.type === 'BlockStatement' && saysStrict(node.body.body);
  const routine = cx.openRoutine(name, cx.routine);
  const ownName = new Scope(scope, routine);
  if (node.type === 'FunctionExpression' && node.id) ownName.hide(name).isFunction = true;
  cx.scope = new Scope(ownName, routine);
  if (node.type !== 'ArrowFunctionExpression') cx.scope.owns = 'function';
  const parameters = [...new Set(node.params.flatMap(boundNames))];
  for (const parameter of parameters) cx.scope.declare(parameter);
  routine.parameters = parameters.length;
  routine.isGenerator = node.generator;
  routine.isAsync = node.async;
  cx.loops = [];
  cx.temporaries = null;
  const head = `(${node.params.map((parameter) => pattern(parameter, cx)).join(',')})`;
  cx.temporaries = { inUse: 0, most: 0 };
  routine.hasScope = true;
  const body = functionBody(node, parameters, options, cx);
  cx.closeRoutine(routine);
  const directive = cx.isStrict && !isStrict ? "'use strict';" : '';
  Object.assign(cx, { scope, temporaries, loops, isStrict });
  return { head, body: `{${directive}${body}}` };
}

function functionBody(
  node: FunctionNode,
  parameters: readonly string[],
  { whole = node, awaitsSuper }: FunctionOptions,
  cx: Context,
): string {
  const { prefix, routine } = cx;
  const start = cx.site(lineOf(whole));
  let statements: string;
  if (node.body.type === 'BlockStatement') {
    const { hoisted, rest } = routineBody(node.body.body, cx);
    statements = hoisted + rest;
  } else {
    const site = cx.site(lineOf(node.body));
    const step = lineOf(node.body) > lineOf(node) ? `${cx.probe('step', site)};` : '';
    const sites = step ? [site] : [start];
    noteStatement({ role: 'return', range: node.body, parts: [node.body], sites }, cx);
    statements = step + returning(cx.unnamed(node.body), site, cx);
  }
  // A constructor gives back its object, and a generator may be closed from outside.
  const isConstructor = whole.type === 'MethodDefinition' && whole.kind === 'constructor';
  const end = cx.site(lastLineOf(node), !isConstructor && !node.generator);
  const [result, at, error] = [`${prefix}r`, `${prefix}at`, `${prefix}e`];
  const { outer } = routine;
  const lastFour = parameters.slice(-4);
  const before = [
    ...(routine.reachesOut && outer?.hasScope ? [cx.probe('within', outer.scopeVariable)] : []),
    ...parameters.slice(0, -4).map((parameter) => cx.probe('argument', parameter)),
    `const ${routine.scopeVariable}=${cx.probe('call', start, lastFour.length, ...lastFour)}`,
    ...(cx.scope.bindings.has('this') && !awaitsSuper ? declared(['this'], cx) : []),
  ];
  const settle = node.async && !node.generator ? `;${cx.probe('settle', at, result)}` : '';
  return (
    `${declareLocals([result, `${at}=${end}`], cx)}${before.join(';')};` +
    `try{${statements}${result}=void 0;${at}=${end}}` +
    `catch(${error}){${at}=${THROWING};${result}=${error};throw ${error}}` +
    `finally{${wake(end, cx)}${cx.probe('leave', at, result)}${settle}}${cx.sourceMark(whole)}`
  );
}

export const asyncWord = (node: FunctionNode): string => (node.async ? 'async ' : '');

export function emitFunction(node: FunctionNode, name: string, cx: Context): string {
  const { head, body } = functionParts(node, cx);
  return `${asyncWord(node)}function${node.generator ? '*' : ''} ${name}${head}${body}`;
}

export const functionRules: Rules = {
  FunctionDeclaration(node, cx) {
    const name = node.id?.name ?? '';
    return emitFunction(node, name, cx) + hoistedFromBlock(name, cx);
  },
  FunctionExpression: (node, cx) => emitFunction(node, node.id?.name ?? '', cx),

  ArrowFunctionExpression(node, cx) {
    const { head, body } = functionParts(node, cx);
    return `${asyncWord(node)}${head}=>${body}`;
  },

  YieldExpression(node, cx) {
    const where = [cx.site(lineOf(node)), cx.routine.scopeVariable];
    const value = node.argument ? cx.operand(node.argument) : 'void 0';
    const { isAsync } = cx.routine;
    const yielded = node.delegate
      ? `yield*${cx.probe(isAsync ? 'awaitEach' : 'delegate', value, ...where)}`
      : `yield ${cx.probe(isAsync ? 'pause' : 'sleep', value, ...where)}`;
    return `(${cx.probe('wake', yielded, ...where)})`;
  },
};
