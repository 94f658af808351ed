import type { Kit } from '../guest/libraries.ts';
import { type Callback, coded, needFunction } from '../guest/node-errors.ts';
import { iterate } from './iterate.ts';

type Name = string | symbol;

interface Entry {
  readonly listener: Callback;
  readonly isOnce: boolean;
  hasFired: boolean;
}

export interface Emitter {
  on(name: Name, listener: (...args: never[]) => unknown): this;
  once(name: Name, listener: (...args: never[]) => unknown): this;
  off(name: Name, listener: (...args: never[]) => unknown): this;
  emit(name: Name, ...args: unknown[]): boolean;
  listenerCount(name: Name): number;
}

export type EmitterClass = new () => Emitter;

/** Node's `events`. Listeners are kept apart from their emitter, so that no picture shows them. */
export default function events({ inspect }: Kit) {
  const tables = new WeakMap<object, Map<Name, readonly Entry[]>>();
  const limits = new WeakMap<object, number>();
  const entriesOf = (emitter: object, name: Name) => tables.get(emitter)?.get(name) ?? [];

  function store(emitter: object, name: Name, entries: readonly Entry[]): void {
    const table = tables.get(emitter) ?? new Map();
    tables.set(emitter, table);
    if (entries.length > 0) table.set(name, entries);
    else table.delete(name);
  }

  function remove(emitter: Emitter, name: Name, entry: Entry | undefined): void {
    if (!entry) return;
    store(
      emitter,
      name,
      entriesOf(emitter, name).filter((each) => each !== entry),
    );
    if (entriesOf(emitter, 'removeListener').length > 0) {
      emitter.emit('removeListener', name, entry.listener);
    }
  }

  const adder = (isOnce: boolean, goesFirst: boolean) =>
    function (this: Emitter, name: Name, listener: unknown) {
      needFunction(listener, 'listener');
      if (entriesOf(this, 'newListener').length > 0) this.emit('newListener', name, listener);
      const [entry, others] = [{ listener, isOnce, hasFired: false }, entriesOf(this, name)];
      store(this, name, goesFirst ? [entry, ...others] : [...others, entry]);
      return this;
    };

  function off(this: Emitter, name: Name, listener: unknown) {
    needFunction(listener, 'listener');
    remove(
      this,
      name,
      entriesOf(this, name).findLast((entry) => entry.listener === listener),
    );
    return this;
  }

  function listeners(this: Emitter, name: Name): Callback[] {
    return entriesOf(this, name).map(({ listener }) => listener);
  }

  // Not a class, as older code calls it on an object of its own.
  function EventEmitter(): void {}
  Object.defineProperty(EventEmitter, 'name', { value: 'EventEmitter' });

  const on = adder(false, false);
  Object.assign(EventEmitter.prototype, {
    on,
    addListener: on,
    once: adder(true, false),
    prependListener: adder(false, true),
    prependOnceListener: adder(true, true),
    off,
    removeListener: off,
    listeners,
    rawListeners: listeners,
    emit(this: Emitter, name: Name, ...args: unknown[]): boolean {
      const entries = entriesOf(this, name);
      if (name === 'error' && entries.length === 0) {
        if (args[0] instanceof Error) throw args[0];
        throw coded(new Error(`Unhandled error. (${inspect(args[0])})`), 'ERR_UNHANDLED_ERROR');
      }
      for (const entry of entries) {
        if (entry.isOnce && entry.hasFired) continue;
        entry.hasFired = true;
        if (entry.isOnce) remove(this, name, entry);
        Reflect.apply(entry.listener, this, args);
      }
      return entries.length > 0;
    },
    removeAllListeners(this: Emitter, name?: Name) {
      if (name === undefined) tables.delete(this);
      else store(this, name, []);
      return this;
    },
    listenerCount(this: Emitter, name: Name): number {
      return entriesOf(this, name).length;
    },
    eventNames(this: Emitter): Name[] {
      return [...(tables.get(this)?.keys() ?? [])];
    },
    setMaxListeners(this: Emitter, most: number) {
      limits.set(this, most);
      return this;
    },
    getMaxListeners(this: Emitter): number {
      return limits.get(this) ?? 10;
    },
  });

  return Object.assign(EventEmitter, {
    EventEmitter,
    defaultMaxListeners: 10,
    listenerCount: (emitter: Emitter, name: Name) => emitter.listenerCount(name),
    once: (emitter: Emitter, name: Name) =>
      new Promise((resolve, reject) => {
        if (name !== 'error') emitter.once('error', reject);
        emitter.once(name, (...args: unknown[]) => {
          emitter.off('error', reject);
          resolve(args);
        });
      }),
    on: (emitter: Emitter, name: Name) => iterate(emitter, name, 'close', (args) => args),
  });
}
