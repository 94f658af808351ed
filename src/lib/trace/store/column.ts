const BLOCK = 64;

/** The same array if it has room, else a longer copy. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(length * 2);
  longer.set(array);
  return longer;
}

/**
 * A growing list of 32-bit integers. Each block of 64 is kept as its least value and the
 * differences from it, in as few bits as they need; any entry is still read in constant time.
 */
export class Column {
  length = 0;
  private readonly open = new Int32Array(BLOCK);
  private bits: Int32Array = new Int32Array(2);
  /** For each block, where its bits start and its least value; then where the next will start. */
  private blocks: Int32Array = new Int32Array(1);

  push(value: number): void {
    this.open[this.length++ % BLOCK] = value;
    if (this.length % BLOCK === 0) this.pack();
  }

  get(index: number): number {
    const block = index >> 6;
    if (block === this.length >> 6) return this.open[index & 63];
    const { bits, blocks } = this;
    const start = blocks[block * 2];
    const least = blocks[block * 2 + 1];
    const width = (blocks[block * 2 + 2] - start) >> 1;
    if (width === 0) return least;
    const bit = (index & 63) * width;
    const word = start + (bit >> 5);
    const both = (bits[word] >>> bit) | ((bits[word + 1] << 1) << ~bit);
    return (least + (both & (-1 >>> -width))) | 0;
  }

  /** In a column that never falls, how many entries are at most `value`. */
  countUpTo(value: number): number {
    let low = 0;
    let high = this.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.get(middle) <= value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Gives back the room kept for growing. */
  trim(): void {
    const end = (this.length >> 6) * 2;
    this.bits = this.bits.slice(0, this.blocks[end] + 2);
    this.blocks = this.blocks.slice(0, end + 1);
  }

  get byteLength(): number {
    return 4 * (BLOCK + this.bits.length + this.blocks.length);
  }

  private pack(): void {
    const { open } = this;
    let least = open[0];
    let most = least;
    for (let i = 1; i < BLOCK; i++) {
      if (open[i] < least) least = open[i];
      else if (open[i] > most) most = open[i];
    }
    const width = 32 - Math.clz32(most - least);
    const end = this.length >> 5;
    const start = this.blocks[end - 2];
    this.blocks = withRoom(this.blocks, end + 1);
    this.blocks[end - 1] = least;
    this.blocks[end] = start + width * 2;
    this.bits = withRoom(this.bits, start + width * 2 + 2);
    const { bits } = this;
    // JavaScript's shifts count modulo 32, which is the position within a word.
    for (let i = 0, bit = 0; width > 0 && i < BLOCK; i++, bit += width) {
      const difference = (open[i] - least) | 0;
      const word = start + (bit >> 5);
      bits[word] |= difference << bit;
      bits[word + 1] |= (difference >>> 1) >>> ~bit;
    }
  }
}
