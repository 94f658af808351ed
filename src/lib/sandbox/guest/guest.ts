// Runs inside QuickJS, before the program does. Nothing here is reachable from the program
// except what it puts on the global object.
import type { TracedModule } from '../../trace/program.ts';
import { setPrototypeOf, sliceText, unbound } from '../../trace/recorder/intrinsics.ts';
import { createRecorder } from '../../trace/recorder/recorder.ts';
import type { Limits } from '../../trace/run.ts';
import { createConsole } from './console.ts';
import {
  addConveniences,
  addGlobal,
  refuseLeftOut,
  restoreSources,
  watchProxies,
} from './environment.ts';
import { labelBuiltIns } from './labels.ts';

/** All that crosses the boundary: numbers, JSON text and one buffer. */
export interface Host {
  chunk(words: ArrayBufferLike, count: number, constants: string): number;
  refuse(feature: string): void;
  source(index: number): string;
}

export interface GuestOptions {
  readonly limits: Limits;
  readonly name?: string;
  readonly args: unknown[];
}

const { parse, stringify } = JSON;
const codeAt = unbound<number>(String.prototype.charCodeAt);
const exec = unbound<unknown>(RegExp.prototype.exec);
const NOT_ASCII = /[\u0080-\uffff]/;

/** As much of a text as fits in some bytes of UTF-8, and the bytes that it takes. */
function fit(text: string, room: number): { length: number; bytes: number } {
  if (text.length <= room && !exec(NOT_ASCII, text))
    return { length: text.length, bytes: text.length };
  let length = 0;
  let bytes = 0;
  while (length < text.length) {
    const code = codeAt(text, length);
    const isPair = code >= 0xd800 && code < 0xdc00 && length + 1 < text.length;
    const size = code < 0x80 ? 1 : code < 0x800 ? 2 : isPair ? 4 : 3;
    if (bytes + size > room) break;
    bytes += size;
    length += isPair ? 2 : 1;
  }
  return { length, bytes };
}

export default function start({ chunk, refuse, source }: Host, optionsText: string) {
  const { limits, name, args }: GuestOptions = parse(optionsText);
  let buffer: ArrayBufferLike | undefined;
  const recorder = createRecorder((words, count, constants) => {
    buffer ??= words.buffer;
    return chunk(buffer, count, stringify(constants));
  }, limits);
  // Fetches the buffer now, while the getter for it is still the built-in one.
  recorder.flush();

  let room = limits.outputBytes;
  function write(text: string): void {
    const { length, bytes } = fit(text, room);
    room -= bytes;
    recorder.print(length < text.length ? sliceText(text, 0, length) : text);
    if (length < text.length) recorder.halt('output');
  }

  labelBuiltIns();
  addGlobal('console', createConsole(write));
  addConveniences();
  watchProxies();
  restoreSources((index) => parse(source(index)));
  refuseLeftOut((feature) => {
    refuse(feature);
    return recorder.halt('stopped');
  });

  return {
    prepare: (modules: TracedModule[]) => (): string =>
      stringify(setPrototypeOf(recorder.run(modules, name, args), null)),
    flush: recorder.flush,
  };
}
