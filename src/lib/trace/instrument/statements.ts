import type { AnyNode } from 'acorn';
import { pattern } from './assignments.ts';
import type { Context, Rules } from './context.ts';
import { introduce } from './declarations.ts';
import { returning, wake } from './functions.ts';
import { boundNames, lastLineOf, lineOf, type NodeOf } from './syntax.ts';
import {
  asStatement,
  beforeStatement,
  CALLS,
  headOf,
  holds,
  noteStatement,
  roleOf,
  type Statement,
} from './terms.ts';
import { emitEnum } from './typescript.ts';
import { declared, declareLexical, startRound } from './variables.ts';

/** A step on a node's first line, which may stand at a statement with terms. */
export function step(node: AnyNode, cx: Context, statement?: Statement): string {
  const site = cx.site(lineOf(node));
  if (statement) noteStatement({ ...statement, sites: [site] }, cx);
  return `${cx.probe('step', site)};`;
}

const declareFunctions = (statements: readonly AnyNode[], cx: Context): string =>
  statements
    .map((node) =>
      node.type === 'FunctionDeclaration' ? `${declared([node.id?.name ?? ''], cx)};` : '',
    )
    .join('');

/** Statements that share the current scope. */
export function block(statements: readonly AnyNode[], cx: Context): string {
  declareLexical(statements, cx);
  const text = statements.map((statement) => cx.emit(statement)).join('\n');
  return startRound(cx.scope) + declareFunctions(statements, cx) + text;
}

/** A statement with no statements inside it, without its step, which may be that of a `test`. */
function simple(node: AnyNode, site: number, cx: Context, test?: AnyNode): string | null {
  const place = test ? { after: [test] } : { sites: [site] };
  const start = (role: Statement['role'], part?: AnyNode | null) =>
    beforeStatement({ role, range: node, parts: [part], ...place }, cx);
  switch (node.type) {
    case 'ExpressionStatement':
      return `${start(roleOf(node.expression), node.expression)}(${cx.emit(node.expression)});`;
    case 'ReturnStatement': {
      const { argument } = node;
      return (
        start('return', argument) + returning(argument ? cx.unnamed(argument) : null, site, cx)
      );
    }
    case 'ThrowStatement':
      return `${start('other', node.argument)}throw(${cx.emit(node.argument)});`;
    case 'BreakStatement':
      return `break ${node.label?.name ?? ''};`;
    case 'ContinueStatement': {
      const label = node.label?.name;
      const loop = cx.loops.findLast(({ labels }) => !label || labels.includes(label));
      return loop?.bodyLabel ? `break ${loop.bodyLabel};` : `continue ${label ?? ''};`;
    }
    default:
      return null;
  }
}

function withStep(node: AnyNode, cx: Context): string {
  const site = cx.site(lineOf(node));
  return `${cx.probe('step', site)};${simple(node, site, cx)}`;
}

function catchClause(node: NodeOf<'CatchClause'>, cx: Context): string {
  const error = `${cx.prefix}e`;
  return cx.inScope((scope) => {
    const start = `${wake(cx.site(lineOf(node)), cx)}${cx.probe('caught', error)};`;
    const { param } = node;
    if (!param) return `catch(${error}){${start}${step(node, cx)}${cx.emit(node.body)}}`;
    for (const name of boundNames(param)) scope.declare(name);
    const binding = pattern(param, cx);
    const body = `${introduce(param, 'let', cx).join(';')};${step(node, cx)}${cx.emit(node.body)}`;
    // Caught a second time, as only a `catch` parameter may be declared again with `var`.
    const rebind = `try{throw ${error}}catch(${binding}){${body}}`;
    return `catch(${error}){${start}${startRound(scope)}${rebind}}`;
  });
}

/** A case makes no step, so it is worth showing only where a frame can wait in it. */
function caseTest(test: AnyNode, cx: Context): string {
  if (!holds(test, CALLS)) return cx.emit(test);
  return asStatement(test, { role: 'other', range: test, after: 'unknown' }, cx);
}

export const statementRules: Rules = {
  ExpressionStatement(node, cx) {
    if (node.directive) return '';
    return emitEnum(node, cx) ?? withStep(node, cx);
  },
  ReturnStatement: withStep,
  ThrowStatement: withStep,
  BreakStatement: withStep,
  ContinueStatement: withStep,
  DebuggerStatement: step,
  BlockStatement: (node, cx) => cx.inScope(() => `{${block(node.body, cx)}}`),

  IfStatement(node, cx) {
    const site = cx.site(lineOf(node));
    const range = headOf(node, node.consequent, cx);
    const test = asStatement(node.test, { role: 'test', range, sites: [site] }, cx);
    // `if (done) return;` on one line is one step.
    const branch = (body: AnyNode) =>
      (lastLineOf(body) === lineOf(node) && simple(body, site, cx, node.test)) || cx.emit(body);
    const consequent = branch(node.consequent);
    const alternate = node.alternate ? `else{${branch(node.alternate)}}` : '';
    return `${cx.probe('step', site)};if(${test}){${consequent}}${alternate}`;
  },

  SwitchStatement(node, cx) {
    const range = headOf(node, node.cases[0] ?? { start: node.end }, cx);
    const start = step(node, cx, { role: 'other', range, parts: [node.discriminant] });
    const value = cx.emit(node.discriminant);
    return cx.inScope((scope) => {
      declareLexical(
        node.cases.flatMap(({ consequent }) => consequent),
        cx,
      );
      const cases = node.cases.map(({ test, consequent }) => {
        const label = test ? `case(${caseTest(test, cx)}):` : 'default:';
        return (
          label + declareFunctions(consequent, cx) + consequent.map((s) => cx.emit(s)).join('\n')
        );
      });
      return `${start}{${startRound(scope)}switch(${value}){${cases.join('\n')}}}`;
    });
  },

  TryStatement(node, cx) {
    const error = `${cx.prefix}e`;
    let text = cx.emit(node.block);
    if (node.handler) text = `{try${text}${catchClause(node.handler, cx)}}`;
    if (!node.finalizer) return text;
    const awake = wake(cx.site(lineOf(node.finalizer)), cx);
    const raising = `catch(${error}){${awake}${cx.probe('raising', error)};throw ${error}}`;
    return `try${text}${raising}finally{${awake}${cx.emit(node.finalizer)}}`;
  },
};
