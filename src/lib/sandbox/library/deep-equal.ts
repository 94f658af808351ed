const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const tagOf = (value: object): string => Object.prototype.toString.call(value);
const BOXES = [Number, String, Boolean, BigInt, Symbol];

/** Node's deep equality: strict, or the older kind that compares with `==` and ignores classes. */
export function isDeepEqual(first: unknown, second: unknown, isStrict: boolean): boolean {
  /** The pairs being compared, which are taken as equal if a cycle meets them again. */
  const open = new Map<object, Set<object>>();

  function equal(a: unknown, b: unknown): boolean {
    if (!isObject(a) || !isObject(b)) {
      // biome-ignore lint/suspicious/noDoubleEquals: The older kind is defined by it.
      return Object.is(a, b) || (!isStrict && !isObject(a) && !isObject(b) && a == b);
    }
    if (a === b || open.get(a)?.has(b)) return true;
    if (tagOf(a) !== tagOf(b)) return false;
    if (isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    const partners = open.get(a) ?? new Set();
    open.set(a, partners.add(b));
    const holds = sameInsides(a, b) && sameFields(a, b);
    partners.delete(b);
    return holds;
  }

  function keysOf(object: object): PropertyKey[] {
    const symbols = isStrict ? Object.getOwnPropertySymbols(object) : [];
    return [...Object.keys(object), ...symbols.filter((key) => isListed(object, key))];
  }

  function sameFields(a: object, b: object): boolean {
    const keys = keysOf(a);
    if (keys.length !== keysOf(b).length) return false;
    for (const key of keys) {
      if (!isListed(b, key) || !equal(Reflect.get(a, key), Reflect.get(b, key))) return false;
    }
    return true;
  }

  function sameInsides(a: object, b: object): boolean {
    if (Array.isArray(a)) return a.length === (b as unknown[]).length;
    if (a instanceof Error)
      return a.message === (b as Error).message && a.name === (b as Error).name;
    if (a instanceof RegExp) return `${a}` === `${b}`;
    if (a instanceof Date || BOXES.some((Box) => a instanceof Box)) {
      return Object.is(a.valueOf(), b.valueOf());
    }
    if (a instanceof ArrayBuffer) return equal(new Uint8Array(a), new Uint8Array(b as ArrayBuffer));
    if (a instanceof Map || a instanceof Set) return sameEntries(a, b as typeof a);
    return true;
  }

  /** Entries under the very same key pair off at once. The rest must each find a partner. */
  function sameEntries(a: Map<unknown, unknown> | Set<unknown>, b: typeof a): boolean {
    if (a.size !== b.size) return false;
    const pairsOff = (key: unknown) =>
      a.has(key) && b.has(key) && (a instanceof Set || equal(a.get(key), (b as typeof a).get(key)));
    const unpaired = new Set([...b.entries()].filter(([key]) => !pairsOff(key)));
    for (const [key, value] of a.entries()) {
      if (pairsOff(key)) continue;
      const partner = [...unpaired].find((entry) => equal(key, entry[0]) && equal(value, entry[1]));
      if (!partner) return false;
      unpaired.delete(partner);
    }
    return true;
  }

  return equal(first, second);
}

const isListed = (object: object, key: PropertyKey): boolean =>
  Object.prototype.propertyIsEnumerable.call(object, key);
