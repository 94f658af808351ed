import type { AnyNode } from 'acorn';
import type { Context } from './context.ts';
import { refusal } from './parse.ts';
import { type FunctionNode, lineOf } from './syntax.ts';

/** The sandbox refuses a feature when it is reached. Anywhere else, it is refused at once. */
export function whenReached(node: AnyNode, feature: string, cx: Context): string {
  if (!cx.tables.ownsRealm) throw refusal(cx.parsed, node, feature);
  return `(${cx.prefix}.leftOut(${JSON.stringify(feature)}))`;
}

/** An async function keeps its name, length and text. Entering it ends the run, at its line. */
export function asyncParts(node: FunctionNode, whole: AnyNode, name: string, cx: Context) {
  const refuse = whenReached(whole, 'async', cx);
  const optional = node.params.findIndex(({ type }) => /^(AssignmentP|Rest)/.test(type));
  const counted = optional < 0 ? node.params : node.params.slice(0, optional);
  const routine = cx.openRoutine(name, cx.routine);
  const site = cx.tables.sites.push([routine.index, lineOf(whole)]) - 1;
  cx.closeRoutine(routine);
  return {
    head: `(${counted.map(() => cx.uniqueName())})`,
    body: `{${cx.probe('call', site, 0)};${refuse}${cx.sourceMark(whole)}}`,
  };
}
