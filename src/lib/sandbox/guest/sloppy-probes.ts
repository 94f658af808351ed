import { ABSENT, ASSIGN } from '../../trace/chunk.ts';
import { messages } from '../../trace/instrument/messages.ts';
import type { Heap } from '../../trace/recorder/heap.ts';
import {
  getOwnPropertyDescriptor,
  hasOwn,
  newList,
  ownValue,
  setPrototypeOf,
  unbound,
} from '../../trace/recorder/intrinsics.ts';
import { proxyTargets } from '../../trace/recorder/kinds.ts';
import type { Session } from './session.ts';

const globalObject = globalThis;
const NativeProxy = Proxy;
const NativeTypeError = TypeError;
const toObject = Object;
const { deleteProperty, set } = Reflect;
const startsWith = unbound<boolean>(String.prototype.startsWith);
const endsWith = unbound<boolean>(String.prototype.endsWith);
const bind = unbound<unknown>(Function.prototype.bind);
const sourceOf = unbound<string>(Function.prototype.toString);
/** The entry's top level is the first scope of every run. */
const ENTRY_SCOPE = 0;

/** A built-in method, such as a map's, works only on the object itself and not on its guard. */
const isBuiltInMethod = (value: unknown): boolean =>
  typeof value === 'function' &&
  !hasOwn(value, 'prototype') &&
  endsWith(sourceOf(value), '[native code]\n}');

export function sloppyProbes(session: Session, heap: Heap) {
  const noted = newList<boolean>();

  /** After a field of the global object was assigned or deleted; if `isUndeclared`, by its bare name. */
  function global<T>(result: T, slot: number, name: string, isUndeclared: number): T {
    // What the sandbox supplies is not enumerable, and is no variable of the program's.
    const isVariable = getOwnPropertyDescriptor(globalObject, name)?.enumerable;
    const word = isVariable ? heap.encode(ownValue(globalObject, name)) : ABSENT;
    session.recorder.writer.emit(ASSIGN, ENTRY_SCOPE, 3, slot, word);
    if (isVariable && isUndeclared && !noted[slot]) session.note(messages.undeclared(name));
    noted[slot] ||= isVariable === true;
    return result;
  }

  /** The object of a `with`, but for any field whose name starts as the generated names do. */
  function guard(subject: unknown, prefix: string): object {
    if (subject === null || subject === undefined) {
      throw new NativeTypeError('Cannot convert undefined or null to object');
    }
    const object = toObject(subject);
    const traps: ProxyHandler<object> = {
      has: (_, key) => !(typeof key === 'string' && startsWith(key, prefix)) && key in object,
      get(_, key) {
        const value = object[key];
        return isBuiltInMethod(value) ? bindWatched(value, object) : value;
      },
      set: (_, key, value) => heap.wrote(set(object, key, value), object, key),
      deleteProperty: (_, key) => heap.wrote(deleteProperty(object, key), object, key),
    };
    const proxy = new NativeProxy({}, setPrototypeOf(traps, null));
    proxyTargets.set(proxy, object);
    return proxy;
  }

  function bindWatched(method: unknown, object: object) {
    const bound = bind(method, object) as (...args: unknown[]) => unknown;
    return (...args: unknown[]) => heap.changed(bound(...args), object);
  }

  return { global, guard };
}
