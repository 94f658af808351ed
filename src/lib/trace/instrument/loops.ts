import type { AnyNode } from 'acorn';
import { afterWrites, pattern, target, type Written } from './assignments.ts';
import { awaitingLoop } from './awaits.ts';
import type { Context, Rules } from './context.ts';
import { declaration, introduce } from './declarations.ts';
import { step } from './statements.ts';
import { childrenOf, lineOf, type NodeOf } from './syntax.ts';
import {
  asStatement,
  CALLS,
  headOf,
  holds,
  noteStatement,
  roleOf,
  type Statement,
} from './terms.ts';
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

function test(node: AnyNode, line: number, range: Statement['range'], cx: Context): string {
  const site = cx.site(line);
  return `(${cx.probe('step', site)},${asStatement(node, { role: 'test', range, sites: [site] }, cx)})`;
}

function countingLoop(node: NodeOf<'ForStatement'>, labels: Labels, cx: Context): string {
  const firstSite = cx.site(lineOf(node));
  const range = headOf(node, node.body, cx);
  return cx.inScope((scope) => {
    // A closure made in the head runs before there is a token for the round.
    scope.repeats = false;
    const { init } = node;
    const declares = init?.type === 'VariableDeclaration';
    if (declares) declareLexical([init], cx);
    // The head's steps stand at its test. Its other parts show only while they wait for a call.
    const [startWaits, updateWaits] = [holds(init, CALLS), holds(node.update, CALLS)];
    const begin =
      init && startWaits && noteStatement({ role: roleOf(init), range, parts: [init] }, cx);
    const first = `${cx.probe('step', firstSite)};${begin || ''};`;
    const start = declares ? declaration(init, cx) : `(${init ? cx.emit(init) : 0})`;
    scope.repeats = true;
    const head = cx.site(lineOf(node));
    const [sites, after] = [
      [firstSite, head],
      [init, node.update],
    ];
    const tested = {
      role: 'test',
      range,
      sites,
      after,
      begins: startWaits || updateWaits,
    } as const;
    const condition = node.test ? asStatement(node.test, tested, cx) : '';
    const update = (node.update ? [node.update] : []).map((part) =>
      updateWaits ? asStatement(part, { role: roleOf(part), range }, cx) : cx.emit(part),
    );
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
  const { left, right } = node;
  const head = { role: 'other', range: headOf(node, node.body, cx), items: right } as const;
  const site = cx.site(lineOf(node));
  const first = `${cx.probe('step', site)};`;
  const word = node.type === 'ForOfStatement' ? 'of' : 'in';
  return cx.inScope((scope) =>
    cx.withTemporaries(() => {
      scope.repeats = false;
      if (left.type === 'VariableDeclaration') declareLexical([left], cx);
      noteStatement({ ...head, parts: [right], sites: [site] }, cx);
      const items = cx.operand(right);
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
      const again = step(node, cx, { ...head, parts: [] });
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
      const condition = test(node.test, lineOf(node), headOf(node, node.body, cx), cx);
      return `${labelled(labels)}while(${condition}){${body(node.body, labels, null, cx)}}`;
    }
    case 'DoWhileStatement': {
      const inside = step(node, cx) + body(node.body, labels, null, cx);
      const { code } = cx.parsed;
      const range = {
        start: code.indexOf('while', node.body.end),
        end: code.lastIndexOf(')', node.end - 1) + 1,
      };
      return `${labelled(labels)}do{${inside}}while(${test(node.test, lineOf(node.test), range, cx)});`;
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
