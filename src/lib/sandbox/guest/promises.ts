// The engine does not say when a rejection goes unhandled, so this follows every promise itself.
import {
  apply,
  defineProperty,
  getPrototypeOf,
  is,
  isObject,
  newList,
  newWeakMap,
  unbound,
} from '../../trace/recorder/intrinsics.ts';
import { opaqueLabels, proxyTargets } from '../../trace/recorder/kinds.ts';
import { thrownText } from '../../trace/recorder/recorder.ts';
import { intercept } from './environment.ts';
import type { Callback } from './node-errors.ts';
import { Queue } from './queues.ts';
import type { Session } from './session.ts';

export interface Rejection {
  readonly reason: unknown;
  /** Undefined for an async function's promise, which cannot be seen from inside the function. */
  readonly promise: object | undefined;
  readonly step: number;
  readonly message: string;
}

const promisePrototype = Promise.prototype;
const asyncGeneratorPrototype = getPrototypeOf(async function* () {}).prototype;
const STATICS = ['resolve', 'reject', 'all', 'allSettled', 'any', 'race', 'try'];

/** The engine's own `then`, which the program cannot see being called. */
export const whenSettled = unbound<Promise<unknown>>(promisePrototype.then);

/** Following a subclass's promise would run its constructor, so only plain ones are followed. */
export const isPlainPromise = (value: unknown): value is object =>
  isObject(value) && !proxyTargets.has(value) && getPrototypeOf(value) === promisePrototype;

export type Rejections = ReturnType<typeof watchPromises>;

/** `onCaught` is shown each reason that is handed to one of the program's callbacks. */
export function watchPromises(session: Session, onCaught: (reason: unknown) => void) {
  const watched = newWeakMap<true>();
  const handled = newWeakMap<true>();
  const origins = newWeakMap<Pick<Rejection, 'step' | 'message'>>();
  const rejections = new Queue<Rejection>();
  /** The reasons of async functions' promises that were rejected and had a handler. */
  const claims = newList<unknown>();

  const latestStep = (): number => session.recorder.writer.steps() - 1;

  function rejected(reason: unknown, promise: object | undefined, madeAt: number): void {
    const thrownAt = session.recorder.probes.stepOf(reason);
    const step = thrownAt < 0 ? madeAt : thrownAt;
    const origin = origins.get(reason as object) ?? { step, message: thrownText(reason) };
    if (isObject(reason)) origins.set(reason, origin);
    rejections.add({ reason, promise, step: origin.step, message: origin.message });
  }

  function observe(promise: object, onRejected: (reason: unknown) => void): void {
    try {
      whenSettled(promise, undefined, onRejected);
    } catch (error) {
      // Unless this is a limit, the object only inherits from `Promise.prototype`.
      session.recorder.probes.stepOf(error);
    }
  }

  function watch<T>(promise: T): T {
    if (!isPlainPromise(promise) || watched.has(promise)) return promise;
    const step = latestStep();
    watched.set(promise, true);
    observe(promise, (reason) => rejected(reason, promise, step));
    return promise;
  }

  function handle(promise: unknown): void {
    if (!isPlainPromise(promise) || handled.has(promise)) return;
    handled.set(promise, true);
    if (watched.has(promise)) return;
    observe(promise, (reason) => {
      claims[claims.length] = reason;
    });
  }

  /** An async function has ended, by throwing `value` or by returning it. */
  function settle(threw: boolean, value: unknown): void {
    const step = latestStep();
    if (threw) rejected(value, undefined, step);
    else if (isPlainPromise(value)) observe(value, (reason) => rejected(reason, undefined, step));
  }

  function takeClaim(reason: unknown): boolean {
    for (let i = claims.length - 1; i >= 0; i--) {
      if (!is(claims[i], reason)) continue;
      claims[i] = claims[claims.length - 1];
      claims.length--;
      return true;
    }
    return false;
  }

  /** Call it only when no promise's callback is left to run. */
  function takeUnhandled(): Rejection | null {
    for (let next = rejections.take(); next; next = rejections.take()) {
      if (!(next.promise ? handled.has(next.promise) : takeClaim(next.reason))) return next;
    }
    claims.length = 0;
    return null;
  }

  function follow(owner: object, name: string, before?: (self: unknown, args: unknown[]) => void) {
    const value = intercept<Callback>(Reflect.get(owner, name), {
      apply(method, self, args) {
        before?.(self, args);
        const made = apply(method, self, args);
        if (name === 'withResolvers') watch((made as { promise: unknown }).promise);
        return args.length > 0 && made === args[0] ? made : watch(made);
      },
    });
    defineProperty(owner, name, { value });
  }

  follow(promisePrototype, 'then', (self, args) => {
    handle(self);
    const onRejected = args.length > 1 ? args[1] : undefined;
    if (typeof onRejected !== 'function') return;
    args[1] = (reason: unknown) => {
      session.recorder.probes.stepOf(reason);
      onCaught(reason);
      return onRejected(reason);
    };
  });
  for (const name of [...STATICS, 'withResolvers']) if (name in Promise) follow(Promise, name);
  for (const name of ['next', 'return', 'throw']) follow(asyncGeneratorPrototype, name);
  opaqueLabels.set(promisePrototype, () => 'Promise');
  opaqueLabels.set(asyncGeneratorPrototype, () => 'Object [AsyncGenerator] {}');

  return { watch, handle, settle, takeUnhandled };
}
