// The recorder shares a realm with the program, which may patch or delete any built-in. So it
// uses only what is captured here, and never an iterator, a spread or an inherited method.

export const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, hasOwn, is, keys } =
  Object;
export const { setPrototypeOf } = Object;
export const { isArray } = Array;
export const { apply } = Reflect;
export const { min } = Math;
const { bind, call } = Function.prototype;
const NativeMap = Map;
const NativeWeakMap = WeakMap;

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

/** An array with no methods, which setters on `Array.prototype` cannot reach. */
export type List<T> = { length: number; [index: number]: T };
export const newList = <T>(): List<T> => setPrototypeOf([], null);

const copyOf = (prototype: object): object =>
  Object.create(null, Object.getOwnPropertyDescriptors(prototype));
const mapMethods = copyOf(Map.prototype);
const weakMapMethods = copyOf(WeakMap.prototype);

export const newMap = <K, V>(): Map<K, V> => setPrototypeOf(new NativeMap(), mapMethods);
export const newWeakMap = <V>(): WeakMap<object, V> =>
  setPrototypeOf(new NativeWeakMap(), weakMapMethods);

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
