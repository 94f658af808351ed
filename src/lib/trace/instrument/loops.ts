import type { AnyNode } from 'acorn';
import { afterWrites, pattern, target, type Written } from './assignments.ts';
import { awaitingLoop } from './awaits.ts';
import type { Context, Rules } from './context.ts';
import { declaration, introduce } from './declarations.ts';
import { step } from './statements.ts';
import { childrenOf, lineOf, type NodeOf } from './syntax.ts';
import { declareLexical, newRound, startRound } from './variables.ts';

type Labels = readonly string[];

const labelled = (labels: Labels): string => labels.map((label) => `${label}:`).join('');

const holdsYield = (node: AnyNode): boolean =>
  node.type === 'YieldExpression' || childrenOf(node).some(holdsYield);

function body(node: AnyNode, labels: Labels, bodyLabel: string | null, cx: Context): string {
  cx.loops.push({ labels, bodyLabel });
  const text = cx.emit(node);
  cx.loops.pop();
  return bodyLabel ? `${bodyLabel}:{${text}}` : text;
}

function test(node: AnyNode, line: number, cx: Context): string {
  return `(${cx.probe('step', cx.site(line))},${cx.emit(node)})`;
}

function countingLoop(node: NodeOf<'ForStatement'>, labels: Labels, cx: Context): string {
  const first = step(node, cx);
  return cx.inScope((scope) => {
    // A closure made in the head runs before there is a token for the round.
    scope.repeats = false;
    const { init } = node;
    const declares = init?.type === 'VariableDeclaration';
    if (declares) declareLexical([init], cx);
    const start = declares ? declaration(init, cx) : `(${init ? cx.emit(init) : 0})`;
    scope.repeats = true;
    const head = cx.site(lineOf(node));
    const condition = node.test ? cx.emit(node.test) : '';
    const update = node.update ? [cx.emit(node.update)] : [];
    const inside = body(node.body, labels, null, cx);
    // Each round of the loop copies the token along with the loop's own variables.
    const round = declares && init.kind === 'let' && scope.round ? [newRound(scope)] : [];
    const setUp = [start, ...round, `{}=${cx.probe('at', head)}`];
    const next = [cx.probe('step', head), ...round, ...update];
    const outside = round.length > 0 ? '' : startRound(scope);
    return `${first}{${outside}${labelled(labels)}for(${setUp};${condition};${next}){${inside}}}`;
  });
}

/** The head's step comes at the end of the body, before the next item is fetched. */
function itemLoop(node: NodeOf<'ForInStatement' | 'ForOfStatement'>, labels: Labels, cx: Context) {
  const first = step(node, cx);
  const { left } = node;
  const word = node.type === 'ForOfStatement' ? 'of' : 'in';
  return cx.inScope((scope) =>
    cx.withTemporaries(() => {
      scope.repeats = false;
      if (left.type === 'VariableDeclaration') declareLexical([left], cx);
      const items = cx.operand(node.right);
      let item: string;
      let probes: string;
      if (left.type === 'VariableDeclaration') {
        const [{ id }] = left.declarations;
        item = `${left.kind} ${pattern(id, cx)}`;
        probes = introduce(id, left.kind, cx).join(';');
      } else {
        const writes: Written[] = [];
        item = target(left, writes, cx);
        if (left.type === 'Identifier') item = `(${item})`;
        probes = afterWrites('0', writes);
      }
      // QuickJS cannot compile a `yield` in the head's pattern, so the pattern moves into the body.
      if (holdsYield(left)) {
        const held = cx.uniqueName();
        const taken = `${item}=${held}`;
        probes = `${left.type === 'VariableDeclaration' ? taken : `(${taken})`};${probes}`;
        item = `const ${held}`;
      }
      scope.repeats = true;
      const again = step(node, cx);
      const inside = body(node.body, labels, cx.uniqueName(), cx);
      const round = `${startRound(scope)}${probes};${inside}${again}`;
      if (node.type === 'ForOfStatement' && node.await) {
        return first + awaitingLoop(node, { labels: labelled(labels), item, items, round }, cx);
      }
      return `${first}${labelled(labels)}for(${item} ${word} ${items}){${round}}`;
    }),
  );
}

/** Labels are handed down, as `continue` needs its label to sit right on the loop. */
function loop(node: AnyNode, labels: Labels, cx: Context): string {
  switch (node.type) {
    case 'LabeledStatement':
      return loop(node.body, [...labels, node.label.name], cx);
    case 'WhileStatement': {
      const condition = test(node.test, lineOf(node), cx);
      return `${labelled(labels)}while(${condition}){${body(node.body, labels, null, cx)}}`;
    }
    case 'DoWhileStatement': {
      const inside = step(node, cx) + body(node.body, labels, null, cx);
      return `${labelled(labels)}do{${inside}}while(${test(node.test, lineOf(node.test), cx)});`;
    }
    case 'ForStatement':
      return countingLoop(node, labels, cx);
    case 'ForInStatement':
    case 'ForOfStatement':
      return itemLoop(node, labels, cx);
    default:
      return `${labelled(labels)}{${cx.emit(node)}}`;
  }
}

const unlabelled = (node: AnyNode, cx: Context): string => loop(node, [], cx);

export const loopRules: Rules = {
  LabeledStatement: unlabelled,
  WhileStatement: unlabelled,
  DoWhileStatement: unlabelled,
  ForStatement: unlabelled,
  ForInStatement: unlabelled,
  ForOfStatement: unlabelled,
};
