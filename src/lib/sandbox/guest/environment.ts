import {
  apply,
  defineProperty,
  getPrototypeOf,
  isObject,
  setPrototypeOf,
  sliceText,
  unbound,
} from '../../trace/recorder/intrinsics.ts';
import { proxyTargets } from '../../trace/recorder/kinds.ts';

type BuiltIn = (...args: never[]) => unknown;
type Test = (args: readonly unknown[]) => boolean;

const NativeProxy = Proxy;
const { construct } = Reflect;
const lastIndexOf = unbound<number>(String.prototype.lastIndexOf);

/** A built-in with different behaviour, but its own name, length and properties. */
export function intercept<T extends object>(builtIn: T, handler: ProxyHandler<T>): T {
  const proxy = new NativeProxy(builtIn, setPrototypeOf(handler, null));
  proxyTargets.set(proxy, builtIn);
  return proxy;
}

export function addGlobal<T>(name: string, value: T): T {
  defineProperty(
    globalThis,
    name,
    setPrototypeOf({ value, writable: true, configurable: true }, null),
  );
  return value;
}

/** Replaces a constructor both where it is named and where its instances point. */
function replaceConstructor(builtIn: { name: string; prototype: unknown }, replacement: object) {
  defineProperty(builtIn.prototype, 'constructor', { value: replacement });
  if (builtIn.name in globalThis) addGlobal(builtIn.name, replacement);
}

/** Whatever would run code untraced ends the run by name, however it is reached. */
export function refuseLeftOut(refuse: (feature: string) => never): void {
  const refusing = <T extends BuiltIn>(builtIn: T, feature: string, when: Test): T =>
    intercept(builtIn, {
      apply: (_, self, args) => (when(args) ? refuse(feature) : apply(builtIn, self, args)),
      construct: (_, args, made) => (when(args) ? refuse(feature) : construct(builtIn, args, made)),
    });
  const hasText: Test = (args) => args.length > 0;
  const isText: Test = (args) => args.length > 0 && typeof args[0] === 'string';

  const noFunction = refusing(Function, 'Function', hasText);
  replaceConstructor(Function, noFunction);
  for (const sample of [function* () {}, async () => {}, async function* () {}]) {
    const maker = getPrototypeOf(sample).constructor;
    setPrototypeOf(maker, noFunction);
    replaceConstructor(maker, refusing(maker, 'Function', hasText));
  }
  addGlobal('eval', refusing(Reflect.get(globalThis, 'eval'), 'eval', isText));
  addGlobal('requestAnimationFrame', () => refuse('requestAnimationFrame'));
}

/** The recorder must know a proxy when it meets one, or looking at it would run its traps. */
export function watchProxies(): void {
  function note<T>(made: T, proxy: object, target: object): T {
    proxyTargets.set(proxy, target);
    return made;
  }
  NativeProxy.revocable = intercept(NativeProxy.revocable, {
    apply(revocable, self, args) {
      const made = apply(revocable, self, args) as { proxy: object };
      return note(made, made.proxy, args[0]);
    },
  });
  const watched = intercept(NativeProxy, {
    construct(_, args) {
      const proxy = construct(NativeProxy, args);
      return note(proxy, proxy, args[0]);
    },
  });
  addGlobal('Proxy', watched);
}

/** The recorder must see each getter made, by any route, or it would run it as it read a cell. */
export function watchDefinitions(changed: (object: unknown) => void): void {
  const definers: [owner: object, name: string][] = [
    [Object, 'defineProperty'],
    [Object, 'defineProperties'],
    [Reflect, 'defineProperty'],
  ];
  for (const [owner, name] of definers) {
    const value = intercept<BuiltIn>(Reflect.get(owner, name), {
      apply(define, self, args) {
        try {
          return apply(define, self, args);
        } finally {
          if (args.length > 0) changed(args[0]);
        }
      },
    });
    defineProperty(owner, name, { value });
  }
}

/** `Object.assign` reports each field as it writes it, so that its target is never compared whole. */
export function watchAssign(wrote: (object: object, key: PropertyKey) => void): void {
  const value = intercept(Object.assign, {
    apply(assign, self, args) {
      const target = args.length > 1 ? args[0] : undefined;
      if (!isObject(target)) return apply(assign, self, args);
      const traps = {
        set(_: object, key: PropertyKey, field: unknown) {
          (target as Record<PropertyKey, unknown>)[key] = field;
          wrote(target, key);
          return true;
        },
      };
      args[0] = new NativeProxy({}, setPrototypeOf(traps, null));
      apply(assign, self, args);
      return target;
    },
  });
  defineProperty(Object, 'assign', { value });
}

/** A function's text is as it was written. The instrumenter ends each with a numbered comment. */
export function restoreSources(sourceOf: (index: number) => string): void {
  Function.prototype.toString = intercept(Function.prototype.toString, {
    apply(nativeToString, self) {
      const text: string = apply(nativeToString, self, []);
      const mark = lastIndexOf(text, '/*@');
      return mark < 0 ? text : sourceOf(+sliceText(text, mark + 3, -3));
    },
  });
}
