import { ASIDE, ASIDE_KINDS } from '../../trace/chunk.ts';
import { concat, newMap, sliceText, unbound } from '../../trace/recorder/intrinsics.ts';
import type { Ending, Recorder } from '../../trace/recorder/recorder.ts';
import type { Input, Limits } from '../../trace/run.ts';

/** All that crosses the boundary: numbers, JSON text, one buffer, and the engine's own values. */
export interface Host {
  /** `terms` is how many `TERM` events the run has sent in all. */
  chunk(words: ArrayBufferLike, count: number, constants: string, terms: number): number;
  refuse(feature: string): void;
  source(index: number): string;
  /** An error's message, as Node would word it for a statement's site. */
  reword(message: string, site: number): string;
  /** Compiles the script of a built-in module, and gives its default export. */
  library(name: string): unknown;
  /** Whether a promise's callback is waiting to run. */
  hasJobs(): boolean;
  /** Asks the host's own `Intl`: an `IntlRequest` and an `IntlReply`, as JSON. */
  intl(request: string): string;
  promiseState(promise: object): 'pending' | 'fulfilled' | 'rejected';
  promiseResult(promise: object): unknown;
}

export interface GuestOptions {
  readonly limits: Limits;
  readonly name: string | null;
  readonly args: unknown[];
  readonly input: Required<Input>;
  readonly seed: number | null;
  /** One for each `TracedModule`. */
  readonly files: readonly { readonly name: string; readonly isScript: boolean }[];
  /** The text of each JSON file, by name. */
  readonly data: Readonly<Record<string, string>>;
  readonly habits: InputHabits;
}

/** What the source shows of how a program expects its input. */
export interface InputHabits {
  /** It calls a global `readline()`, as some online judges supply. */
  readonly callsReadline: boolean;
  readonly splitsLines: boolean;
  readonly splitsWords: boolean;
}

export type GuestEnding = Ending & { readonly isRejection?: boolean; readonly exitCode?: number };
export type AsideKind = (typeof ASIDE_KINDS)[number];

const codeAt = unbound<number>(String.prototype.charCodeAt);
const exec = unbound<unknown>(RegExp.prototype.exec);
const NOT_ASCII = /[\u0080-\uffff]/;
const asideNumbers = newMap<AsideKind, number>();
for (const [number, kind] of ASIDE_KINDS.entries()) asideNumbers.set(kind, number);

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

/** The run in hand. The global object is set up before there is one, so `begin` comes later. */
export class Session {
  readonly host: Host;
  recorder!: Recorder;
  options!: GuestOptions;
  /** Set when the program itself has ended the run, by an error or by `process.exit`. */
  ending: GuestEnding | null = null;
  /** The text of the latest call of `assert`, which its message quotes. */
  lastAssertion = '';
  private room = 0;
  private readonly noted = newMap<string, true>();

  constructor(host: Host) {
    this.host = host;
  }

  begin(recorder: Recorder, options: GuestOptions): void {
    this.recorder = recorder;
    this.options = options;
    this.room = options.limits.outputBytes;
  }

  get hasPrinted(): boolean {
    return this.room < this.options.limits.outputBytes;
  }

  write(text: string): void {
    const { length, bytes } = fit(text, this.room);
    this.room -= bytes;
    this.recorder.print(length < text.length ? sliceText(text, 0, length) : text);
    if (length < text.length) this.recorder.writer.halt('output');
  }

  aside(kind: AsideKind, text: string): void {
    const { writer } = this.recorder;
    if (!writer.limit()) writer.emit(ASIDE, asideNumbers.get(kind) ?? 0, 2, writer.wholeText(text));
  }

  /** A remark that is made once, however often its cause comes up. */
  note(text: string): void {
    if (!this.noted.has(text)) this.aside('note', text);
    this.noted.set(text, true);
  }

  /** Ends the run as a limit does, so that nothing in the program can carry on. */
  finish(ending: GuestEnding): never {
    if (!this.recorder.writer.limit()) this.ending = ending;
    return this.recorder.writer.halt('stopped');
  }

  /** Makes the last step. As in Node, any exit code but 0 says that the program failed. */
  end(result: unknown, exitCode = 0): never {
    const { probes, writer } = this.recorder;
    probes.end(result);
    if (exitCode === 0) return this.finish({ status: 'done' });
    const message = concat('Exit code ', exitCode);
    return this.finish({ status: 'error', message, step: writer.steps() - 1, exitCode });
  }

  refuse(feature: string): never {
    if (!this.recorder.writer.limit()) this.host.refuse(feature);
    return this.recorder.writer.halt('stopped');
  }
}
