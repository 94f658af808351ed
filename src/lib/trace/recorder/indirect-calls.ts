import type { Heap } from './heap.ts';
import { newWeakMap, ownValue } from './intrinsics.ts';
import { typedArrayPrototype } from './kinds.ts';

const CHANGES_ITS_TARGET =
  /^(push|pop|(un)?shift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear|assign|de\w+Propert\w+)$/;

/** Built-ins that change their `this` or, if they are plain functions, their first argument. */
export const mutators = newWeakMap<true>();
const owners = [
  Array.prototype,
  typedArrayPrototype,
  Map.prototype,
  Set.prototype,
  Object,
  Reflect,
];
for (const owner of owners) {
  for (const name of Object.getOwnPropertyNames(owner)) {
    if (CHANGES_ITS_TARGET.test(name)) mutators.set(ownValue(owner, name) as object, true);
  }
}

/** Follows built-ins reached by `call`, `apply`, `bind` or another name. */
export function watchIndirectCalls({ changed }: Heap) {
  const boundTargets = newWeakMap<unknown>();

  return {
    /** After `callee(first)` or `callee.call(first)`. */
    called<T>(result: T, callee: object, first: unknown): T {
      return changed(result, mutators.has(callee) ? first : boundTargets.get(callee));
    },
    /** After `callee.bind(first)`. */
    bound<T>(result: T, callee: object, first: unknown): T {
      if (mutators.has(callee) && typeof result === 'function') boundTargets.set(result, first);
      return result;
    },
    /** After `object[key]()`: any method but one held in a numbered cell might be a built-in. */
    calledKey<T>(result: T, object: unknown, key: unknown): T {
      return typeof key === 'string' ? changed(result, object) : result;
    },
  };
}
