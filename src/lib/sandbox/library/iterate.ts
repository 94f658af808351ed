import type { Emitter } from './events.ts';

export interface EventIterator<T> extends AsyncIterableIterator<T> {
  /** Whether a call of `next` has had no answer yet. */
  isWaiting(): boolean;
}

/** An emitter's events as an async iterator, which `lastEvent` ends. */
export function iterate<T>(
  emitter: Emitter,
  event: string | symbol,
  lastEvent: string,
  pick: (args: unknown[]) => T,
  isOver = false,
): EventIterator<T> {
  const ready: T[] = [];
  const waiting: ((result: IteratorResult<T>) => void)[] = [];
  const done = { value: undefined, done: true } as const;
  let hasEnded = isOver;

  function arrive(...args: unknown[]): void {
    const resolve = waiting.shift();
    if (resolve) resolve({ value: pick(args), done: false });
    else ready.push(pick(args));
  }

  function end(): void {
    hasEnded = true;
    emitter.off(event, arrive).off(lastEvent, end);
    for (const resolve of waiting.splice(0)) resolve(done);
  }

  emitter.on(event, arrive).on(lastEvent, end);
  return {
    isWaiting: () => waiting.length > 0,
    next: () =>
      new Promise((resolve) => {
        if (ready.length > 0) resolve({ value: ready.shift() as T, done: false });
        else if (hasEnded) resolve(done);
        else waiting.push(resolve);
      }),
    async return() {
      end();
      return done;
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
