import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { SANDBOX_LIMITS } from '../limits.ts';

const PAGE_BYTES = 65_536;
const FIRST_PAGES = 256;
/** WebAssembly's memory never shrinks, so a machine that has grown past this is not kept. */
const KEPT_BYTES = 64 * 2 ** 20;

/** One instance of QuickJS, in a memory that cannot grow past the limit. */
export interface Machine {
  readonly quickJs: QuickJSWASMModule;
  /** Whether its last request for more memory was refused. */
  isFull(): boolean;
  hasGrown(): boolean;
}

export async function createMachine(engine: WebAssembly.Module): Promise<Machine> {
  // QuickJS's own memory limit misses large allocations; WebAssembly's maximum misses nothing.
  const maximum = SANDBOX_LIMITS.memoryBytes / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum });
  const grow = memory.grow.bind(memory);
  let full = false;
  memory.grow = (pages) => {
    full = true;
    const before = grow(pages);
    full = false;
    return before;
  };
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, {
      wasmModule: engine,
      wasmMemory: memory,
      emscriptenModule: { printErr() {} } as object,
    }),
  );
  return { quickJs, isFull: () => full, hasGrown: () => memory.buffer.byteLength > KEPT_BYTES };
}
