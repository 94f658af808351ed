// A path is a variable and any fields after it, as written: `cells`, `self.items`, `stack->top`.
// In C it may also be `*top`.

import { pointeeOf } from '../pointers/pointee.ts';
import { sameValue } from '../puzzles/story/values.ts';
import type { Place, Snapshot, Variable } from '../trace/timeline.ts';
import { type HeapObject, isRef, type Value } from '../trace/values.ts';

const FIELDS_SEARCHED = 12;

/** The name of the function at a level of the stack. The top level, at -1, has none. */
export function functionAt(snapshot: Snapshot, level: number): string {
  return level < 0 ? '' : snapshot.frame(level).name;
}

export function ownVariables(snapshot: Snapshot, level: number): readonly Variable[] {
  if (level < 0) return snapshot.globals;
  const { variables, captured = [] } = snapshot.frame(level);
  return [...variables, ...captured];
}

export function samePlace(a: Place, b: Place): boolean {
  if (a.kind === 'variable') return b.kind === 'variable' && a.scope === b.scope;
  return b.kind === 'cell' && a.object === b.object && a.key === b.key;
}

/** A path less its last field, and that field if it has one. */
export const splitPath = (path: string): string[] => path.split(/(?:\.|->)(?=[^.>]*$)/);

/** The variable that a C pointer leads to, if it is global or in one of the nearest frames. */
function pointedAt(snapshot: Snapshot, level: number, pointer: Value): Variable | undefined {
  const variable = pointeeOf(snapshot, pointer)?.variable;
  const levels = [level, level - 1, level - 2, level - 3, -1];
  return levels
    .flatMap((each) => ownVariables(snapshot, each))
    .find(({ place }) => place.kind === 'variable' && place.scope === variable);
}

/** The entry in which a Python class lists itself and its parents, if any of those is the program's own. */
export const LINEAGE = '__mro__';

/** The Python class whose variable an instance, or a subclass, gives for a field that it lacks. */
export function classWith(
  snapshot: Snapshot,
  holder: HeapObject,
  key: Value,
): HeapObject | undefined {
  if (holder.get(key) !== undefined) return;
  const objectsOf = (held: readonly { value: Value }[]): HeapObject[] =>
    held.flatMap(({ value }) => (isRef(value) ? snapshot.object(value) : []));
  const own = [holder, ...objectsOf(snapshot.globals)].find(
    (each) => each.typeName === 'class' && (each === holder || each.label === holder.typeName),
  );
  const lineage = own?.get(LINEAGE);
  const classes = isRef(lineage) ? objectsOf(snapshot.object(lineage).entries()) : [own];
  // A parent and its child may each have a private variable of one name, which the child keeps as `_Child__name`.
  const hasTwin = (each?: HeapObject): boolean =>
    /^__/.test(`${key}`) && each?.get(`_${each.label}${key}`) !== undefined;
  return classes.some(hasTwin) ? undefined : classes.find((each) => each?.get(key) !== undefined);
}

/** What a path means to the code at a level. */
export function follow(
  snapshot: Snapshot,
  level: number,
  path: string,
): { value: Value; place: Place } | undefined {
  if (path[0] === '*')
    return pointedAt(snapshot, level, follow(snapshot, level, path.slice(1))?.value);
  const [first, ...fields] = path.split(/\.|->/);
  const isIt = ({ name }: Variable): boolean => name === first;
  let found: { value: Value; place: Place } | undefined =
    ownVariables(snapshot, level).find(isIt) ?? snapshot.globals.find(isIt);
  for (const key of fields) {
    if (!found || !isRef(found.value)) return;
    const holder = snapshot.object(found.value);
    const object = classWith(snapshot, holder, key) ?? holder;
    found = { value: object.get(key), place: { kind: 'cell', object: object.id, key } };
  }
  return found;
}

/** A path by which the code at a level reaches a value. */
export function pathTo(snapshot: Snapshot, level: number, wanted: Value): string | undefined {
  const own = ownVariables(snapshot, level);
  const isHidden = ({ name }: Variable): boolean => own.some((each) => each.name === name);
  const variables = [...own, ...snapshot.globals.filter((each) => !isHidden(each))];
  const direct = variables.find(({ value }) => sameValue(value, wanted));
  if (direct) return direct.name;
  for (const { name, value } of variables) {
    const object = isRef(value) ? snapshot.object(value) : null;
    if (!object || !/record|function/.test(object.shape) || object.size > FIELDS_SEARCHED) continue;
    const field = object.entries().find(({ value }) => sameValue(value, wanted));
    if (field) return `${name}.${field.key}`;
  }
}
