// The recorder shares a realm with the program, which may patch or delete any built-in. So it
// uses only what is captured here, and never an iterator, a spread or an inherited method.

export const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, hasOwn, is, keys } =
  Object;
export const { setPrototypeOf } = Object;
export const { isArray } = Array;
export const { apply } = Reflect;
export const { min } = Math;
const { bind, call } = Function.prototype;

/** A method as a plain function that takes its `this` first. */
export function unbound<Result>(method: unknown): (self: unknown, ...args: unknown[]) => Result {
  return apply(bind, call, [method]);
}

export function unboundGetter<Result>(owner: object, key: PropertyKey): (self: unknown) => Result {
  return unbound(getOwnPropertyDescriptor(owner, key)?.get);
}

export const sliceText = unbound<string>(String.prototype.slice);
/** In place of template literals, which QuickJS runs by looking this method up. */
export const concat = unbound<string>(String.prototype.concat);
export const toText = String;

/** Cuts a subclass off from its built-in's prototype, giving it copies of the methods. */
function detach(subclass: { prototype: object }, methodsOf: object): void {
  Object.defineProperties(subclass.prototype, Object.getOwnPropertyDescriptors(methodsOf));
  setPrototypeOf(subclass.prototype, null);
}

class OwnList extends Array {}
class OwnMap<K, V> extends Map<K, V> {}
class OwnWeakMap<V> extends WeakMap<object, V> {}
detach(OwnList, {});
detach(OwnMap, Map.prototype);
detach(OwnWeakMap, WeakMap.prototype);

/** An array with no methods, which setters on `Array.prototype` cannot reach. */
export type List<T> = { length: number; [index: number]: T };
export const newList = <T>(): List<T> => new OwnList();
export const newMap = <K, V>(): Map<K, V> => new OwnMap();
export const newWeakMap = <V>(): WeakMap<object, V> => new OwnWeakMap();

export function isObject(value: unknown): value is object {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

/** Stands for a property that is not there. */
export const MISSING = {};
/** Stands for a property with a getter or setter, which looking must not run. */
export const ACCESSOR = Symbol('getter');

export function ownValue(object: object, key: PropertyKey): unknown {
  const property = getOwnPropertyDescriptor(object, key);
  if (!property) return MISSING;
  return hasOwn(property, 'value') ? property.value : ACCESSOR;
}
