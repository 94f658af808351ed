import { SANDBOX_LIMITS } from '../limits.ts';

const PAGE_BYTES = 65_536;
const FIRST_PAGES = 256;
/** WebAssembly's memory never shrinks, so one that has grown past this is not kept. */
const KEPT_BYTES = 64 * 2 ** 20;

export type CappedMemory = ReturnType<typeof createMemory>;

/** QuickJS's own memory limit misses large allocations; WebAssembly's maximum misses nothing. */
export function createMemory() {
  const maximum = SANDBOX_LIMITS.memoryBytes / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum });
  const grow = memory.grow.bind(memory);
  let full = false;
  let saved = new Int32Array(0);
  memory.grow = (pages) => {
    full = true;
    const before = grow(pages);
    full = false;
    return before;
  };

  return {
    memory,
    /** Whether its last request for more was refused. */
    isFull: (): boolean => full,
    isWorthKeeping: (): boolean => !full && memory.buffer.byteLength <= KEPT_BYTES,
    /** The allocator marks the end of its heap, so all that is in use lies before the last mark. */
    save(): void {
      const words = new Int32Array(memory.buffer);
      let end = words.length;
      while (words[end - 1] === 0) end--;
      saved = words.slice(0, end + PAGE_BYTES / 4);
    },
    restore(): void {
      new Int32Array(memory.buffer).set(saved);
    },
  };
}
