import { apply, newMap } from '../../trace/recorder/intrinsics.ts';
import { addGlobal } from './environment.ts';
import type { EventLoop, Task } from './event-loop.ts';
import { drawAs } from './labels.ts';
import { type Callback, needFunction } from './node-errors.ts';
import { whenSettled } from './promises.ts';

const LONGEST_DELAY = 2 ** 31 - 1;
const { floor } = Math;
const resolved = Promise.resolve();

/** Node's timers, and its two ways to run something sooner. */
export function addTimers(loop: EventLoop): void {
  const byNumber = newMap<number, Timeout>();
  let lastNumber = 0;

  class Timeout {
    readonly #number = ++lastNumber;
    readonly #run: Task;
    readonly #delay: number;
    readonly #repeats: boolean;
    /** Its entry in the schedule. An entry that is no longer this one does nothing. */
    #booked: Task | null = null;
    #isAwaited = true;
    #isClosed = false;

    constructor(callback: Callback, delay: number, args: unknown[], repeats: boolean) {
      this.#run = () => apply(callback, this, args);
      this.#delay = delay >= 1 && delay <= LONGEST_DELAY ? floor(delay) : 1;
      this.#repeats = repeats;
      this.refresh();
    }

    #set(booked: Task | null, isAwaited = this.#isAwaited): this {
      if (this.#booked && this.#isAwaited) loop.awaitedTimers--;
      this.#booked = booked;
      this.#isAwaited = isAwaited;
      if (booked && isAwaited) loop.awaitedTimers++;
      return this;
    }

    refresh(): this {
      if (this.#isClosed) return this;
      const fire = () => {
        if (this.#booked !== fire) return;
        this.#set(null);
        try {
          this.#run();
        } finally {
          if (this.#repeats) this.refresh();
        }
      };
      loop.timers.add(floor(loop.clock.now) + this.#delay, fire);
      return this.#set(fire);
    }

    close(): this {
      this.#isClosed = true;
      byNumber.delete(this.#number);
      return this.#set(null);
    }

    ref(): this {
      return this.#set(this.#booked, true);
    }

    unref(): this {
      return this.#set(this.#booked, false);
    }

    hasRef(): boolean {
      return this.#isAwaited;
    }

    [Symbol.toPrimitive](): number {
      byNumber.set(this.#number, this);
      return this.#number;
    }
  }

  class Immediate {
    #isClosed = false;

    constructor(callback: Callback, args: unknown[]) {
      loop.immediates.add(() => this.#isClosed || apply(callback, this, args));
    }

    close(): void {
      this.#isClosed = true;
    }
  }

  function clearTimeout(timer: unknown): void {
    const isNumber = typeof timer === 'number' || typeof timer === 'string';
    const found = isNumber ? byNumber.get(+timer) : timer;
    if (found instanceof Timeout) found.close();
  }

  const timers = {
    setTimeout(callback: unknown, delay: number, ...args: unknown[]) {
      needFunction(callback);
      return new Timeout(callback, +delay, args, false);
    },
    setInterval(callback: unknown, delay: number, ...args: unknown[]) {
      needFunction(callback);
      return new Timeout(callback, +delay, args, true);
    },
    setImmediate(callback: unknown, ...args: unknown[]) {
      needFunction(callback);
      return new Immediate(callback, args);
    },
    clearTimeout,
    clearInterval: (timer: unknown) => clearTimeout(timer),
    clearImmediate(immediate: unknown) {
      if (immediate instanceof Immediate) immediate.close();
    },
    queueMicrotask(callback: unknown) {
      needFunction(callback);
      whenSettled(resolved, () => loop.attempt(callback));
    },
  };
  for (const [name, value] of Object.entries(timers)) addGlobal(name, value);
  drawAs(Timeout, 'Timeout');
  drawAs(Immediate, 'Immediate');
}
