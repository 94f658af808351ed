import { apply, isObject, MISSING, ownValue } from '../../trace/recorder/intrinsics.ts';
import { unwrap } from '../../trace/recorder/kinds.ts';
import type { RareProbes } from '../../trace/recorder/rare-probes.ts';
import { THROWING } from '../../trace/recorder/stack.ts';
import type { Rejections } from './promises.ts';

type Methods = Record<PropertyKey, unknown>;
const { asyncIterator, iterator: syncIterator } = Symbol;
const NativeTypeError = TypeError;

/**
 * An async function's frame leaves the stack at each `await`, as a generator's does at `yield`.
 * A scope of -1 is a file's top level, which has no frame.
 */
export function awaitProbes({ sleep, wake }: ReturnType<RareProbes>, rejections: Rejections) {
  function pause<T>(value: T, site: number, scope: number): T {
    rejections.handle(value);
    // What is awaited is not given to the caller, so the frame leaves with no result.
    if (scope >= 0) sleep(undefined, site, scope, true);
    return value;
  }

  /** Stands between `for await` or an async `yield*` and its iterator, to pause at each result. */
  function awaitEach(iterable: Methods, site: number, scope: number): object {
    let start = iterable[asyncIterator];
    const isAsync = start !== undefined && start !== null;
    if (!isAsync) start = iterable[syncIterator];
    if (typeof start !== 'function') throw new NativeTypeError('value is not iterable');
    const iterator: Methods = apply(start, iterable, []);
    if (!isObject(iterator)) throw new NativeTypeError('not an object');

    function forward(name: string): unknown {
      const method = iterator[name];
      if (typeof method !== 'function') return method;
      return (...args: unknown[]) => {
        wake(null, site, scope);
        const result = apply(method, iterator, args);
        const awaited = isAsync || !isObject(result) ? result : ownValue(unwrap(result), 'value');
        pause(awaited === MISSING ? undefined : awaited, site, scope);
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
    return { __proto__: null, [isAsync ? asyncIterator : syncIterator]: () => forwarder };
  }

  return {
    pause,
    awaitEach,
    promised: rejections.watch,
    settle: (site: number, value: unknown): void => rejections.settle(site === THROWING, value),
  };
}
