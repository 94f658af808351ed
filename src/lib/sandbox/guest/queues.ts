import { newList } from '../../trace/recorder/intrinsics.ts';

/** First in, first out. Like the recorder, it uses no method that the program could have patched. */
export class Queue<T> {
  private items = newList<T | undefined>();
  private taken = 0;

  get size(): number {
    return this.items.length - this.taken;
  }

  add(item: T): void {
    this.items[this.items.length] = item;
  }

  take(): T | undefined {
    if (this.size === 0) return undefined;
    const item = this.items[this.taken];
    this.items[this.taken++] = undefined;
    if (this.size === 0) this.items.length = this.taken = 0;
    return item;
  }
}

interface Booking<T> {
  readonly time: number;
  readonly serial: number;
  readonly item: T;
}

const isSooner = <T>(a: Booking<T>, b: Booking<T>): boolean =>
  a.time < b.time || (a.time === b.time && a.serial < b.serial);

/** A binary heap: the earliest first, and among equals the one added first. */
export class Schedule<T> {
  private readonly heap = newList<Booking<T>>();
  private serial = 0;

  get nextTime(): number {
    return this.heap.length > 0 ? this.heap[0].time : Infinity;
  }

  add(time: number, item: T): void {
    const { heap } = this;
    const booking = { time, serial: this.serial++, item };
    let at = heap.length;
    for (; at > 0 && isSooner(booking, heap[(at - 1) >> 1]); at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = booking;
  }

  take(): T {
    const { heap } = this;
    const { item } = heap[0];
    const last = heap[heap.length - 1];
    const size = --heap.length;
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && isSooner(heap[child + 1], heap[child])) child++;
      if (!isSooner(heap[child], last)) break;
      heap[at] = heap[child];
    }
    if (size > 0) heap[at] = last;
    return item;
  }
}
