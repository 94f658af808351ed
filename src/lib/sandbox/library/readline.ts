import type { Kit } from '../guest/libraries.ts';
import { type Callback, coded } from '../guest/node-errors.ts';
import type { EmitterClass } from './events.ts';
import { type EventIterator, iterate } from './iterate.ts';
import type { Process } from './process.ts';
import { LINE_READERS, type LineReader } from './standard-streams.ts';

interface Output {
  write(text: string): unknown;
}

interface Options {
  readonly input?: unknown;
  readonly output?: Output | null;
  readonly prompt?: string;
}

/** Node's `readline` on standard input. Lines come one at a time, as from a terminal. */
export default function readline({ session, load, drawAs, asModule }: Kit) {
  const { stdin } = load<Process>('process');

  class Interface extends load<EmitterClass>('events') {
    readonly input = stdin;
    readonly output: Output | null | undefined;
    readonly terminal = false;
    line = '';
    closed = false;
    #prompt: string;
    #answer: Callback | null = null;
    #iterator: EventIterator<unknown> | null = null;

    readonly #reader: LineReader = {
      wantsLine: (isIdle) => {
        const listeners = this.listenerCount('line');
        const isOnlyIterated = listeners === 1 && this.#iterator !== null;
        if (this.#answer || (isOnlyIterated ? this.#iterator?.isWaiting() : listeners > 0)) {
          return true;
        }
        return isIdle && listeners === 0 && this.listenerCount('close') > 0;
      },
      take: (line) => (line === null ? this.close() : this.#onLine(line.replace(/\r?\n$/, ''))),
    };

    constructor(first: Options = {}, output?: Output) {
      super();
      const options = first === (stdin as unknown) ? { input: first, output } : first;
      if (options.input !== stdin) session.refuse('fs.createReadStream');
      this.output = options.output;
      this.#prompt = (options as Options).prompt ?? '> ';
      stdin[LINE_READERS].add(this.#reader);
      stdin.resume();
    }

    #onLine(line: string): void {
      const answer = this.#answer;
      this.#answer = null;
      if (answer) answer(line);
      else this.emit('line', line);
    }

    question(query: unknown, ...rest: unknown[]): unknown {
      if (this.closed) throw coded(new Error('readline was closed'), 'ERR_USE_AFTER_CLOSE');
      // A second question, asked before the first has its answer, only shows the first again.
      if (!this.#answer) {
        const usual = this.#prompt;
        const callback = rest[rest.length - 1];
        this.#prompt = `${query}`;
        this.#answer = (line) => {
          this.#prompt = usual;
          if (typeof callback === 'function') callback(line);
        };
      }
      return this.prompt();
    }

    prompt(): void {
      if (!this.closed) stdin.resume();
      this.output?.write(this.#prompt);
    }

    setPrompt(prompt: string): void {
      this.#prompt = prompt;
    }

    getPrompt(): string {
      return this.#prompt;
    }

    /** As if the text had been typed. */
    write(text: unknown): void {
      const lines = (this.line + (typeof text === 'string' ? text : '')).split(/\r?\n/);
      this.line = lines.pop() ?? '';
      for (const line of lines) this.#onLine(line);
    }

    pause(): this {
      stdin.pause();
      this.emit('pause');
      return this;
    }

    resume(): this {
      stdin.resume();
      this.emit('resume');
      return this;
    }

    close(): void {
      if (this.closed) return;
      this.pause();
      this.closed = true;
      stdin[LINE_READERS].delete(this.#reader);
      this.emit('close');
    }

    [Symbol.asyncIterator]() {
      this.#iterator ??= iterate(this, 'line', 'close', ([line]) => line, this.closed);
      return this.#iterator;
    }
  }

  class PromisingInterface extends Interface {
    override question(query: unknown): Promise<unknown> {
      return new Promise((resolve) => super.question(query, resolve));
    }
  }
  drawAs(Interface, 'readline.Interface');

  const exportsFor = (Type: typeof Interface) => ({
    Interface: Type,
    createInterface: (options?: Options, output?: Output) => new Type(options, output),
  });
  // Output here is no terminal, so there is no cursor to move.
  const ignore = () => true;
  return asModule('readline', {
    ...exportsFor(Interface),
    promises: asModule('readline/promises', exportsFor(PromisingInterface)),
    clearLine: ignore,
    clearScreenDown: ignore,
    cursorTo: ignore,
    moveCursor: ignore,
    emitKeypressEvents: () => session.refuse('readline.emitKeypressEvents'),
  });
}
