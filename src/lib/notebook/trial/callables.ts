import type { ClassOutline } from '../../source/class-outline.ts';
import type { FunctionOutline, Parameter } from '../../source/function-outline.ts';
import type { Outline } from '../../source/outline.ts';

/** A function, a method such as `Solution.twoSum`, or a class that has only a constructor. */
export interface Callable extends FunctionOutline {
  /** For a method or a class. The first `made` parameters are the constructor's. */
  readonly owner?: { readonly name: string; readonly made: number; readonly isStatic: boolean };
  readonly isPrivate?: boolean;
}

/** The names that the cells' top levels lead to, through any number of functions and classes. */
export function reachedNames(outlines: readonly Outline[]): Set<string> {
  const usedBy = new Map<string, string[]>();
  for (const { name, uses } of outlines.flatMap((each) => [...each.functions, ...each.classes])) {
    usedBy.set(name, [...(usedBy.get(name) ?? []), ...uses]);
  }
  const reached = new Set(outlines.flatMap((outline) => [...outline.uses]));
  for (const name of reached) {
    for (const used of usedBy.get(name) ?? []) reached.add(used);
  }
  return reached;
}

function constructorOf(own: ClassOutline, above: readonly ClassOutline[]): readonly Parameter[] {
  const at = above.findIndex(({ name }) => name === own.base);
  return own.parameters ?? (at < 0 ? [] : constructorOf(above[at], above.slice(0, at)));
}

function callablesOf(own: ClassOutline, classes: readonly ClassOutline[]): Callable[] {
  const made = constructorOf(own, classes);
  const owner = { name: own.name, made: made.length, isStatic: false };
  if (own.methods.length === 0) {
    const alone = { ...own, parameters: made, isGenerator: false, source: '', owner };
    return made.length === 0 ? [] : [{ ...alone, isPrivate: true }];
  }
  const onItself = new RegExp(
    `\\b(?:self|this|cls|${own.name.replaceAll('$', '\\$')})\\.([\\w$]+)`,
    'g',
  );
  return own.methods.map((method) => {
    const siblings = [...method.source.matchAll(onItself)].map(([, name]) => `${own.name}.${name}`);
    return {
      ...method,
      name: `${own.name}.${method.name}`,
      owner: method.isStatic ? { ...owner, made: 0, isStatic: true } : owner,
      parameters: method.isStatic ? method.parameters : [...made, ...method.parameters],
      uses: new Set([...own.uses, ...siblings]),
    };
  });
}

/** Of two with one name, the program keeps the later. */
function latest<T extends { readonly name: string }>(all: readonly T[]): T[] {
  return [...new Map(all.map((each) => [each.name, each])).values()];
}

/** What nothing calls in a cell, likeliest first. `classes` are this cell's and those above it. */
export function uncalledIn(
  outline: Outline,
  reached: ReadonlySet<string>,
  classes: readonly ClassOutline[],
): Callable[] {
  const isUncalled = ({ name }: { readonly name: string }): boolean => !reached.has(name);
  const uncalled: Callable[] = [
    ...latest(outline.functions).filter(isUncalled),
    ...latest(
      latest(outline.classes)
        .filter(isUncalled)
        .flatMap((own) => callablesOf(own, classes)),
    ),
  ];
  // Several solutions under one name each have their own helpers.
  const callers: Callable[] = [...uncalled, ...outline.functions.filter(isUncalled)];
  const isHelper = ({ name, owner }: Callable): boolean =>
    callers.some(
      (other) =>
        other.name !== name &&
        (other.uses.has(name) ||
          (owner !== undefined && other.owner?.name !== owner.name && other.uses.has(owner.name))),
    );
  const rankOf = (each: Callable): number =>
    (each.isPrivate ? 4 : 0) + (isHelper(each) ? 2 : 0) + (each.owner?.name === 'Solution' ? 0 : 1);
  const ranks = new Map(uncalled.map((each) => [each, rankOf(each)]));
  return uncalled.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
