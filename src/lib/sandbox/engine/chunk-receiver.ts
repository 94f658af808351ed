import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { type Chunk, TERM_BYTES } from '../../trace/chunk.ts';
import { CHUNK_WORDS } from '../../trace/recorder/writer.ts';
import { SANDBOX_LIMITS } from '../limits.ts';

/** A worker that is stopped loses what it has not sent, so a slow program sends small chunks. */
const CHUNK_MILLISECONDS = 50;

/** The host's side of the guest's sink. The trace has a memory limit of its own. */
export function chunkReceiver(
  vm: QuickJSContext,
  send: (chunk: Chunk) => void,
  onTooMuch: () => void,
) {
  let bytes = 0;
  let wanted = 128;
  let last = performance.now();
  return (
    buffer: QuickJSHandle,
    count: QuickJSHandle,
    constants: QuickJSHandle,
    terms: QuickJSHandle,
  ): QuickJSHandle => {
    const length = vm.getNumber(count) * 4;
    const text = vm.getString(constants);
    bytes += length + 2 * text.length;
    const termBytes = TERM_BYTES * vm.getNumber(terms);
    if (bytes - termBytes > SANDBOX_LIMITS.memoryBytes) onTooMuch();
    else if (length > 0 || text !== '[]') {
      const words = vm.getArrayBuffer(buffer).consume(({ value }) => value.slice(0, length));
      send({ words: new Int32Array(words.buffer), constants: JSON.parse(text) });
    }
    const now = performance.now();
    const isQuick = now - last < CHUNK_MILLISECONDS;
    wanted = isQuick ? Math.min(wanted * 4, CHUNK_WORDS) : Math.max(wanted >> 1, 16);
    last = now;
    return vm.newNumber(wanted);
  };
}
