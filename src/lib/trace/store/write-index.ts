import { Column } from './column.ts';

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** A stretch of the effect log sorted by owner, key and time, so each place's history is a run. */
export class WriteIndex {
  readonly from: number;
  /** Where each owner's writes begin. */
  private readonly starts = new Column();
  private readonly keys = new Column();
  private readonly times = new Column();

  /** `owners` and `keys` describe the effects from `from` on. An owner of -1 is not a write. */
  constructor(from: number, owners: Int32Array, keys: Int32Array) {
    this.from = from;
    let order: Int32Array = new Int32Array(owners.length);
    let count = 0;
    let keyBits = 0;
    let lastOwner = 0;
    for (let i = 0; i < owners.length; i++) {
      if (owners[i] < 0) continue;
      order[count++] = i;
      keyBits |= keys[i];
      if (owners[i] > lastOwner) lastOwner = owners[i];
    }
    order = order.subarray(0, count);
    for (let shift = 0; shift < 32 && keyBits >>> shift; shift += DIGIT_BITS) {
      order = sortByDigit(order, keys, shift, DIGIT_MASK, new Int32Array(DIGIT_MASK + 2));
    }
    const ends = new Int32Array(lastOwner + 2);
    order = sortByDigit(order, owners, 0, -1, ends);

    this.starts.push(0);
    for (let owner = 0; owner <= lastOwner; owner++) this.starts.push(ends[owner]);
    for (let i = 0; i < count; i++) {
      this.keys.push(keys[order[i]]);
      this.times.push(from + order[i]);
    }
    for (const column of [this.starts, this.keys, this.times]) column.trim();
  }

  /** The last write to a place before a time, or -1. */
  latest(owner: number, key: number, before: number): number {
    if (owner + 1 >= this.starts.length) return -1;
    let low = this.starts.get(owner);
    let high = this.starts.get(owner + 1);
    let found = -1;
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = this.keys.get(middle);
      let earlier = other >>> 0 < key >>> 0;
      if (other === key) {
        const time = this.times.get(middle);
        earlier = time < before;
        if (earlier) found = time;
      }
      if (earlier) low = middle + 1;
      else high = middle;
    }
    return found;
  }

  /** Adds the times of all an owner's writes to a list. */
  collect(owner: number, times: number[]): void {
    if (owner + 1 >= this.starts.length) return;
    const end = this.starts.get(owner + 1);
    for (let i = this.starts.get(owner); i < end; i++) times.push(this.times.get(i));
  }

  get byteLength(): number {
    return this.starts.byteLength + this.keys.byteLength + this.times.byteLength;
  }
}

/** A stable counting sort, which leaves in `ends` where each digit's run ends. */
function sortByDigit(
  order: Int32Array,
  values: Int32Array,
  shift: number,
  mask: number,
  ends: Int32Array,
): Int32Array {
  for (let i = 0; i < order.length; i++) ends[((values[order[i]] >>> shift) & mask) + 1]++;
  for (let digit = 1; digit < ends.length; digit++) ends[digit] += ends[digit - 1];
  const sorted = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) {
    sorted[ends[(values[order[i]] >>> shift) & mask]++] = order[i];
  }
  return sorted;
}
