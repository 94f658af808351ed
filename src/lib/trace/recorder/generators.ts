import { apply, isObject, MISSING, newMap, ownValue } from './intrinsics.ts';
import { unwrap } from './kinds.ts';
import type { Stack } from './stack.ts';

const iteratorKey = Symbol.iterator;
const NativeTypeError = TypeError;
type Methods = Record<PropertyKey, unknown>;

/** A generator's frame leaves the stack at each `yield`, and comes back as a new call. */
export function watchGenerators({ leave, resume }: Stack) {
  /** By scope, the site at which a frame must wake; -1 to wake wherever it finds itself. */
  const asleep = newMap<number, number>();

  function sleep<T>(value: T, site: number, scope: number, wakesHere = false): T {
    leave(site, value);
    asleep.set(scope, wakesHere ? site : -1);
    return value;
  }

  function wake<T>(value: T, site: number, scope: number): T {
    const own = asleep.get(scope);
    if (own === undefined) return value;
    asleep.delete(scope);
    resume(own < 0 ? site : own, scope);
    return value;
  }

  /** Stands between `yield*` and its iterator, to put the outer frame back for each value. */
  function delegate(iterable: Methods, site: number, scope: number): object {
    const start = iterable[iteratorKey];
    if (typeof start !== 'function') throw new NativeTypeError('value is not iterable');
    const iterator: Methods = apply(start, iterable, []);
    if (!isObject(iterator)) throw new NativeTypeError('not an object');

    function forward(name: string): unknown {
      wake(null, site, scope);
      const method = iterator[name];
      if (typeof method !== 'function') return method;
      return (...args: unknown[]) => {
        wake(null, site, scope);
        const result = apply(method, iterator, args);
        if (isObject(result) && ownValue(unwrap(result), 'done') !== true) {
          const value = ownValue(unwrap(result), 'value');
          sleep(value === MISSING ? undefined : value, site, scope);
        }
        return result;
      };
    }

    const forwarder = {
      next: forward('next'),
      get throw() {
        return forward('throw');
      },
      get return() {
        return forward('return');
      },
    };
    return { [iteratorKey]: () => forwarder };
  }

  return { sleep, wake, delegate };
}
