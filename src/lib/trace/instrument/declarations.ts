import type { AnyNode } from 'acorn';
import { pattern } from './assignments.ts';
import type { Context, Rules } from './context.ts';
import { emitClass } from './members.ts';
import { boundNames, lineOf, type NodeOf } from './syntax.ts';
import { beforeStatement, CALLS, holds } from './terms.ts';
import { assigned, declared } from './variables.ts';

type Declaration = NodeOf<'VariableDeclaration'>;

/** The probes for the names in a pattern. From here on, they are in scope. */
export function introduce(id: AnyNode, kind: Declaration['kind'], cx: Context): string[] {
  const names = boundNames(id as NodeOf<'Identifier'>);
  if (kind === 'var') return names.map((name) => assigned('true', name, cx));
  for (const name of names) cx.scope.narrow(name, cx.tables.sites.length);
  return declared(names, cx);
}

/** A whole declaration, fit for a statement or the head of a `for`, with its probes inside it. */
export function declaration(node: Declaration, cx: Context): string {
  const parts = node.declarations.flatMap(({ id, init }, index) => {
    if (init && id.type === 'Identifier') cx.names.set(init, id.name);
    // In brackets, or an `in` would be taken for the start of a `for...in`.
    const text = pattern(id, cx) + (init ? `=(${cx.emit(init)})` : '');
    const probes = introduce(id, node.kind, cx);
    const next = node.declarations[index + 1];
    if (next) probes.push(cx.probe('at', cx.site(lineOf(next))));
    // An empty pattern runs its initialiser and declares nothing.
    return probes.length > 0 ? [text, `{}=(${probes.join(',')})`] : text;
  });
  return `${node.kind} ${parts.join(',')}`;
}

/** The step for a declaration. Those at the top of an imported file are never steps. */
export function declarationStep(node: AnyNode, cx: Context, part?: AnyNode): string {
  const site = cx.site(lineOf(node));
  const statement = { role: 'assign', range: node, parts: [part], sites: [site] } as const;
  if (!cx.scope.isTopLevel) {
    return `${cx.probe('step', site)};${part ? beforeStatement(statement, cx) : ''}`;
  }
  // The book's solvers are called by name, so their constants are set up unseen.
  const isShown = part && (cx.tables.ownsRealm || holds(part, CALLS));
  const start = isShown
    ? beforeStatement({ ...statement, after: 'unknown', begins: true }, cx)
    : '';
  return `${cx.probe(cx.routine.index === 0 ? 'setUp' : 'at', site)};${start}`;
}

export const declarationRules: Rules = {
  VariableDeclaration: (node, cx) => `${declarationStep(node, cx, node)}${declaration(node, cx)};`,

  ClassDeclaration(node, cx) {
    const text = declarationStep(node, cx) + emitClass(node, cx);
    return `${text}${node.id ? introduce(node.id, 'let', cx) : ''};`;
  },
};
