// Runs inside QuickJS, before the program does. Nothing here is reachable from the program
// except what it puts on the global object.
import type { TracedModule } from '../../trace/program.ts';
import {
  concat,
  keys,
  type List,
  sliceText,
  unbound,
  unboundGetter,
} from '../../trace/recorder/intrinsics.ts';
import { typedArrayPrototype } from '../../trace/recorder/kinds.ts';
import { rareProbes } from '../../trace/recorder/rare-probes.ts';
import { createRecorder, type Recorder } from '../../trace/recorder/recorder.ts';
import type { Sink } from '../../trace/recorder/writer.ts';
import type { Limits } from '../../trace/run.ts';
import { createConsole } from './console.ts';
import {
  addConveniences,
  addGlobal,
  refuseLeftOut,
  restoreSources,
  watchDefinitions,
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
const bufferOf = unboundGetter<ArrayBuffer>(typedArrayPrototype, 'buffer');
const NOT_ASCII = /[\u0080-\uffff]/;

// QuickJS's `stringify` keeps an ordinary array of the objects it is inside, which a setter on
// `Array.prototype` would reach. So it is given only scalars.
function listAsJson(list: List<string>): string {
  let text = '';
  for (let i = 0; i < list.length; i++) text += concat(i ? ',' : '', stringify(list[i]));
  return concat('[', text, ']');
}

function recordAsJson(record: Record<string, unknown>): string {
  const names = keys(record);
  let text = '';
  for (let i = 0; i < names.length; i++) {
    text += concat(i ? ',"' : '"', names[i], '":', stringify(record[names[i]]));
  }
  return concat('{', text, '}');
}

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

/** Sets up the global object, and gives the way to prepare one run in it. */
export default function start({ chunk, refuse, source }: Host) {
  let recorder: Recorder;
  let room: number;

  function write(text: string): void {
    const { length, bytes } = fit(text, room);
    room -= bytes;
    recorder.print(length < text.length ? sliceText(text, 0, length) : text);
    if (length < text.length) recorder.halt('output');
  }

  function leftOut(feature: string): never {
    refuse(feature);
    return recorder.halt('stopped');
  }

  labelBuiltIns();
  addGlobal('console', createConsole(write));
  addConveniences();
  watchProxies();
  watchDefinitions((object) => recorder.probes.changed(null, object));
  restoreSources((index) => parse(source(index)));
  refuseLeftOut(leftOut);

  return (modules: TracedModule[], optionsText: string) => {
    const { limits, name, args }: GuestOptions = parse(optionsText);
    const sink: Sink = (words, count, constants) =>
      chunk(bufferOf(words), count, listAsJson(constants));
    recorder = createRecorder(sink, limits, (stack, heap) => ({
      ...rareProbes(stack, heap),
      leftOut,
    }));
    room = limits.outputBytes;
    return {
      run: (): string => recordAsJson(recorder.run(modules, name, args)),
      flush: recorder.flush,
    };
  };
}
