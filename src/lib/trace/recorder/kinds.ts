import {
  concat,
  getPrototypeOf,
  isArray,
  isObject,
  newMap,
  newWeakMap,
  ownValue,
  unboundGetter,
} from './intrinsics.ts';
import { ARRAY, FUNCTION, type Kind, MAP, OPAQUE, RECORD, SET } from './shadow.ts';

export const typedArrayPrototype: object = getPrototypeOf(Int8Array.prototype);
const typedArrayName = unboundGetter<string | undefined>(typedArrayPrototype, Symbol.toStringTag);
const mapSize = unboundGetter<number>(Map.prototype, 'size');
const setSize = unboundGetter<number>(Set.prototype, 'size');

/** Each proxy's target. Only a host that lets programs make proxies fills this in. */
export const proxyTargets = newWeakMap<object>();

/** What lies behind any proxies: it can be looked at without running a trap. */
export function unwrap(object: object): object {
  const target = proxyTargets.get(object);
  return target ? unwrap(target) : object;
}

/** A chain of prototypes can be a circle, if a proxy is in it. */
const LONGEST_CHAIN = 100;

/** A property's text, own or inherited, without running a getter or a trap. */
export function textOf(object: unknown, key: PropertyKey): string {
  let owner = object;
  for (
    let i = 0;
    i < LONGEST_CHAIN && isObject(owner);
    i++, owner = getPrototypeOf(unwrap(owner))
  ) {
    const value = ownValue(unwrap(owner), key);
    if (typeof value === 'string') return value;
  }
  return '';
}

export function errorText(error: object): string {
  const name = textOf(error, 'name') || typeNameOf(error);
  const message = textOf(error, 'message');
  return message ? concat(name, ': ', message) : name;
}

/** By prototype, the labels of objects whose insides cannot be drawn. A host may add more. */
export const opaqueLabels = newMap<object, (object: object) => string>().set(
  Error.prototype,
  errorText,
);

/** The same for single objects, which a host must name before the recorder meets them. */
export const ownLabels = newWeakMap<string>();
const ownLabel = (object: object): string => ownLabels.get(object) as string;

const FUNCTION_KIND: Kind = {
  shape: FUNCTION,
  typeName: 'Function',
  label: (object) => textOf(object, 'name'),
};
const PLAIN_ARRAY: Kind = { shape: ARRAY, typeName: 'Array', label: null };
const PLAIN_RECORD: Kind = { shape: RECORD, typeName: 'Object', label: null };
const arrayPrototype = Array.prototype;
const objectPrototype = Object.prototype;
const mapPrototype = Map.prototype;
const setPrototype = Set.prototype;

export function kindOf(object: object): Kind {
  if (typeof object === 'function') return FUNCTION_KIND;
  if (ownLabels.has(object)) return kind(OPAQUE, object, ownLabel);
  const prototype = getPrototypeOf(object);
  if (isArray(object) && prototype === arrayPrototype) return PLAIN_ARRAY;
  if (isArray(object) || typedArrayName(object)) return kind(ARRAY, object);
  if (prototype === objectPrototype) return PLAIN_RECORD;
  let owner = prototype;
  for (let i = 0; i < LONGEST_CHAIN && owner; i++, owner = getPrototypeOf(unwrap(owner))) {
    if (owner === mapPrototype && accepts(mapSize, object)) return kind(MAP, object);
    if (owner === setPrototype && accepts(setSize, object)) return kind(SET, object);
    const label = opaqueLabels.get(owner);
    if (label && accepts(label, object)) return kind(OPAQUE, object, label);
  }
  return kind(RECORD, object);
}

function kind(shape: number, object: object, label: Kind['label'] = null): Kind {
  return { shape, typeName: typeNameOf(object), label };
}

function typeNameOf(object: object): string {
  const prototype = getPrototypeOf(unwrap(object));
  return (prototype && textOf(ownValue(unwrap(prototype), 'constructor'), 'name')) || 'Object';
}

/** Inheriting from `Map.prototype` does not make a map: only its methods can tell. */
function accepts(method: (object: object) => unknown, object: object): boolean {
  try {
    method(object);
    return true;
  } catch {
    return false;
  }
}
