import type { AnyNode } from 'acorn';
import type { Context, Rules } from './context.ts';
import { needSandbox } from './left-out.ts';
import { childrenOf, lineOf } from './syntax.ts';

/** The site and the scope of a frame that waits. A file's top level has no frame, and gives -1. */
export function waitingPlace(node: AnyNode, cx: Context): [site: number, scope: string] {
  const { outer, scopeVariable } = cx.routine;
  return [cx.site(lineOf(node)), outer ? scopeVariable : '-1'];
}

/** Whether there is an `await` outside every function. */
export function awaitsAtTop(node: AnyNode): boolean {
  if (node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await))
    return true;
  return !node.type.includes('Function') && childrenOf(node).some(awaitsAtTop);
}

/** `for await` waits for each item, and again as it closes its iterator, however it is left. */
export function awaitingLoop(
  node: AnyNode,
  { labels, item, items, round }: Record<'labels' | 'item' | 'items' | 'round', string>,
  cx: Context,
): string {
  needSandbox(node, 'await', cx);
  const place = waitingPlace(node, cx);
  const wake = cx.probe('wake', 0, ...place);
  const head = `for await(${item} of ${cx.probe('awaitEach', items, ...place)})`;
  return `try{${labels}${head}{${wake};${round}}}finally{${wake}}`;
}

export const awaitRules: Rules = {
  AwaitExpression(node, cx) {
    needSandbox(node, 'await', cx);
    const value = cx.unnamed(node.argument);
    const place = waitingPlace(node, cx);
    return `(${cx.probe('wake', `await ${cx.probe('pause', value, ...place)}`, ...place)})`;
  },
};
