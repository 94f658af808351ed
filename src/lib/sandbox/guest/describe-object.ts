// What `inspect` needs to know of one object. Nothing here runs a getter or a trap.
import { getOwnPropertyDescriptor, ownValue } from '../../trace/recorder/intrinsics.ts';
import { textOf, unwrap } from '../../trace/recorder/kinds.ts';
import { ARRAY, FUNCTION, type Kind, MAP, OPAQUE, SET } from '../../trace/recorder/shadow.ts';

export const MOST_ITEMS = 100;
export const NO_PROTOTYPE = '[Object: null prototype]';
const LONGEST_CHAIN = 20;
const CUSTOM = Symbol.for('nodejs.util.inspect.custom');

/** An object and what it inherits from, without running a trap. With a proxy in it, a chain can be a circle. */
function chainOf(object: object): object[] {
  const chain: object[] = [];
  for (
    let owner = object;
    owner && chain.length < LONGEST_CHAIN;
    owner = Object.getPrototypeOf(owner)
  ) {
    owner = unwrap(owner);
    chain.push(owner);
  }
  return chain;
}

/** An object's own way of showing itself, found without running a getter. */
export function customMethod(object: object): unknown {
  if (getOwnPropertyDescriptor(object, 'constructor')?.value?.prototype === object) return null;
  const owner = chainOf(object).find((each) => getOwnPropertyDescriptor(each, CUSTOM));
  return owner && ownValue(owner, CUSTOM);
}

/** How many holes in a row an array has from an index on. */
export function gapAt(array: object, index: number, size: number): number {
  if (getOwnPropertyDescriptor(array, index)) return 0;
  const next = Object.keys(array).find((key) => Number(key) > index);
  return (next === undefined ? size : Number(next)) - index;
}

export function sizeOf(object: object, { shape }: Kind): number {
  if (shape === ARRAY) return (object as unknown[]).length;
  return shape === MAP || shape === SET ? (object as Set<unknown>).size : 0;
}

export function ownNames(object: object, { shape, typeName }: Kind): (string | symbol)[] {
  const hasCells = shape === ARRAY || typeName === 'String';
  // Listing a long array's keys, only to drop them, would cost its length at every print.
  if (hasCells && (object as unknown[]).length > 10 * MOST_ITEMS) return [];
  const isInLabel = (key: PropertyKey) =>
    object instanceof Error && (key === 'name' || key === 'message');
  return Reflect.ownKeys(object).filter(
    (key) =>
      !isInLabel(key) &&
      !(hasCells && typeof key === 'string' && /^(0|[1-9]\d*)$/.test(key)) &&
      getOwnPropertyDescriptor(object, key)?.enumerable,
  );
}

/** The nearest constructor that has a name and whose prototype the object really inherits from. */
export function classNameOf(object: object): string {
  const chain = chainOf(object);
  for (const owner of chain) {
    const maker = ownValue(owner, 'constructor');
    if (typeof maker !== 'function' || !textOf(maker, 'name')) continue;
    if (chain.indexOf(ownValue(unwrap(maker), 'prototype') as object) > 0)
      return textOf(maker, 'name');
  }
  return 'Object';
}

export function brackets(object: object, kind: Kind): [start: string, end: string] {
  const { shape } = kind;
  const typeName = classNameOf(object);
  if (shape === FUNCTION) return [describeFunction(object), '}'];
  if (shape === OPAQUE) {
    const label = kind.label?.(object) ?? '';
    return [object instanceof Error ? `[${label}]` : label, '}'];
  }
  const counted = `${typeName}(${sizeOf(object, kind)})`;
  if (shape === ARRAY) return [typeName === 'Array' ? '[' : `${counted} [`, ']'];
  if (shape === MAP || shape === SET) return [`${counted} {`, '}'];
  if (!Object.getPrototypeOf(object)) return [`${NO_PROTOTYPE} {`, '}'];
  const tag = textOf(object, Symbol.toStringTag);
  const isTagListed = getOwnPropertyDescriptor(object, Symbol.toStringTag)?.enumerable;
  if (tag && tag !== typeName && !isTagListed) return [`${typeName} [${tag}] {`, '}'];
  const isArguments = getOwnPropertyDescriptor(object, 'callee')?.enumerable === false;
  if (isArguments) return ['[Arguments] {', '}'];
  return [typeName === 'Object' ? '{' : `${typeName} {`, '}'];
}

function describeFunction(object: object): string {
  const name = textOf(object, 'name');
  const parent = Object.getPrototypeOf(object);
  if (/^class[\s{]/.test(Function.prototype.toString.call(object))) {
    const base = textOf(parent, 'name');
    return `[class ${name || '(anonymous)'}${base && ` extends ${base}`}]`;
  }
  return `[${textOf(parent, Symbol.toStringTag) || 'Function'}${name ? `: ${name}` : ' (anonymous)'}]`;
}
