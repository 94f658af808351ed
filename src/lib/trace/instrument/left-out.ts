import type { AnyNode } from 'acorn';
import { leftOutModule } from '../../languages/node-modules.ts';
import type { Context } from './context.ts';
import { type ParsedFile, refusal } from './parse.ts';
import type { NodeOf } from './syntax.ts';

const LEFT_OUT = /^(eval|Function|requestAnimationFrame|fetch|XMLHttpRequest|WebSocket)$/;
const SANDBOX_ONLY = /^(require|set(Timeout|Interval|Immediate)|queueMicrotask)$/;

/** Our own solvers run natively, with no event loop and no loader. */
export function needSandbox(node: AnyNode, feature: string, cx: Context): void {
  if (!cx.tables.ownsRealm) throw refusal(cx.parsed, node, feature);
}

/** The sandbox refuses these when they are reached, so code that never gets there still runs. */
export function refuseLeftOutCall(
  { callee, arguments: [first] }: NodeOf<'CallExpression' | 'NewExpression'>,
  cx: Context,
): void {
  if (callee.type !== 'Identifier' || (cx.tables.ownsRealm && !cx.tables.isChecking)) return;
  const { name } = callee;
  if (name === 'require' && first?.type === 'Literal') refuseModule(cx.parsed, first);
  if (cx.scope.find(name)) return;
  if (LEFT_OUT.test(name)) throw refusal(cx.parsed, callee, name);
  if (SANDBOX_ONLY.test(name)) needSandbox(callee, name, cx);
}

function refuseModule(parsed: ParsedFile, specifier: NodeOf<'Literal'>): void {
  const name = leftOutModule(String(specifier.value));
  if (name) throw refusal(parsed, specifier, name);
}

export function refuseLeftOutImports(parsed: ParsedFile): void {
  for (const node of parsed.program.body) {
    if ('source' in node && node.source) refuseModule(parsed, node.source);
  }
}
