import type { AnyNode } from 'acorn';
import type { Context, Rules } from './context.ts';
import type { Binding, RoutineDraft, Scope } from './scope.ts';
import { readPastWith } from './sloppy.ts';
import { boundNames, isFunctionOrClass, withoutExport } from './syntax.ts';

const isDrawn = (binding: Binding | undefined): binding is Binding =>
  binding !== undefined && binding.slot >= 0 && binding.routine.hasScope;

/** Looks a name up, noting where a closure reaches into the function around it. */
export function use(name: string, cx: Context): Binding | undefined {
  const binding = cx.scope.find(name);
  if (isDrawn(binding) && binding.routine !== cx.routine && binding.routine.outer) {
    cx.routine.captures.add(binding);
    let routine: RoutineDraft | null = cx.routine;
    for (; routine && routine !== binding.routine; routine = routine.outer)
      routine.reachesOut = true;
  }
  return binding;
}

/** Declares what `let`, `const`, `class` and `function` make in a list of statements. */
export function declareLexical(statements: readonly AnyNode[], { scope }: Context): void {
  for (const node of statements.map(withoutExport)) {
    if (node.type === 'VariableDeclaration' && node.kind !== 'var') {
      for (const { id, init } of node.declarations) {
        for (const name of boundNames(id)) {
          const binding = scope.declare(name);
          binding.isConstant = node.kind === 'const';
          binding.isFunction = binding.isConstant && !!init && isFunctionOrClass(init);
        }
      }
    } else if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') {
      if (node.id) scope.declare(node.id.name).isFunction = true;
    }
  }
}

/** The probes for variables that have just been given their first values. */
export function declared(names: readonly string[], cx: Context): string[] {
  return names.flatMap((name) => {
    const binding = cx.scope.find(name);
    if (!isDrawn(binding)) return [];
    return cx.probe('declare', binding.routine.scopeVariable, binding.slot, name);
  });
}

/** Wraps an expression that may have changed a field of the global object, which is drawn as a global. */
export function assignedGlobal(result: string, name: string, isBare: boolean, cx: Context): string {
  const { globals, ownsRealm } = cx.tables;
  if (!ownsRealm || !globals) return result;
  const slot = globals.slots.get(name) ?? globals.routine.addSlot(name);
  globals.slots.set(name, slot);
  return `(${cx.probe('global', result, slot, JSON.stringify(name), +(isBare && !cx.isStrict))})`;
}

/** Wraps an expression that has assigned to a variable. */
export function assigned(result: string, name: string, cx: Context): string {
  const binding = use(name, cx);
  if (!binding) return assignedGlobal(result, name, true, cx);
  if (!isDrawn(binding)) return result;
  const { routine, scope, slot } = binding;
  let scopeNumber = routine.scopeVariable;
  if (routine !== cx.routine && scope.repeats) {
    if (!scope.round) {
      scope.round = { own: cx.uniqueName(), latest: cx.uniqueName() };
      routine.locals.push(scope.round.latest);
    }
    scopeNumber = `${scope.round.own}===${scope.round.latest}?${scopeNumber}:-1`;
  }
  return `(${cx.probe('assign', result, scopeNumber, slot, readPastWith(name, scope, cx))})`;
}

/**
 * A closure can outlive its round of a loop, and then assigns to a variable that is no longer
 * the one on show. This assignment gives each round a token to tell by.
 */
export function newRound({ round }: Scope): string {
  return round ? `${round.own}=${round.latest}={}` : '';
}

export function startRound(scope: Scope): string {
  return scope.round ? `const ${newRound(scope)};` : '';
}

/** Makes `this` a variable of the function that owns it. */
export function useThis(cx: Context): boolean {
  const owner = cx.scope.findThis();
  if (owner?.owns !== 'function') return false;
  owner.declare('this');
  use('this', cx);
  return true;
}

export const variableRules: Rules = {
  Identifier(node, cx) {
    const imported = use(node.name, cx)?.imported;
    return imported ? `(0,${imported})` : cx.text(node);
  },
  ThisExpression(_, cx) {
    useThis(cx);
    const isModuleThis = !cx.scope.findThis() && cx.parsed.program.sourceType === 'module';
    return isModuleThis ? '(void 0)' : 'this';
  },
};
