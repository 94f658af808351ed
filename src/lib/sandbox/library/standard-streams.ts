import type { Task } from '../guest/event-loop.ts';
import type { Kit } from '../guest/libraries.ts';
import { wrongType } from '../guest/node-errors.ts';
import type { BufferModule } from './buffer.ts';
import type { EmitterClass } from './events.ts';
import { iterate } from './iterate.ts';

/** How `readline` takes lines from standard input, in place of listening for its data. */
export interface LineReader {
  /** `isIdle` when nothing else is left to run. */
  wantsLine(isIdle: boolean): boolean;
  /** Null at the end of the file. */
  take(line: string | null): void;
}

export const LINE_READERS = Symbol.for('stackbook.lineReaders');

export function createOutput({ session, loop, load, drawAs }: Kit, fd: number) {
  class WriteStream extends load<EmitterClass>('events') {
    readonly fd = fd;
    readonly writable = true;

    write(chunk: unknown, ...rest: unknown[]): boolean {
      if (typeof chunk === 'string') session.write(chunk);
      else if (chunk instanceof Uint8Array) {
        session.write(load<BufferModule>('buffer').Buffer.from(chunk).toString());
      } else {
        const wanted = 'of type string or an instance of Buffer, TypedArray, or DataView';
        throw wrongType('chunk', wanted, chunk);
      }
      const done = rest[rest.length - 1];
      if (typeof done === 'function') loop.ticks.add(() => done());
      return true;
    }

    end(chunk?: unknown): this {
      if (typeof chunk === 'string') this.write(chunk);
      return this;
    }
  }
  // Output here is no terminal, so there is no cursor to move.
  for (const name of ['clearLine', 'cursorTo', 'moveCursor', 'cork', 'uncork', 'setEncoding']) {
    Reflect.set(WriteStream.prototype, name, () => true);
  }
  drawAs(WriteStream, fd === 1 ? 'stdout' : 'stderr');
  return new WriteStream();
}

/** `process.stdin`. It takes a line only when the event loop has nothing else due, and only if one is wanted. */
export function createStdin({ session, loop, input, load, drawAs }: Kit) {
  const readers = new Set<LineReader>();
  let isText = false;
  let isPaused = false;
  let isResumed = false;
  let hasEnded = false;
  let unread = '';

  const asChunk = (text: string) =>
    isText ? text : load<BufferModule>('buffer').Buffer.from(text);

  class ReadStream extends load<EmitterClass>('events') {
    readonly fd = 0;
    readonly [LINE_READERS] = readers;

    setEncoding(): this {
      isText = true;
      return this;
    }

    resume(): this {
      [isPaused, isResumed] = [false, true];
      return this;
    }

    pause(): this {
      isPaused = true;
      return this;
    }

    isPaused(): boolean {
      return isPaused;
    }

    destroy(): this {
      hasEnded = true;
      return this;
    }

    read(): unknown {
      const text = unread;
      unread = '';
      return text ? asChunk(text) : null;
    }

    pipe<Sink extends { write(chunk: unknown): unknown }>(sink: Sink): Sink {
      this.on('data', (chunk: unknown) => sink.write(chunk));
      return sink;
    }

    [Symbol.asyncIterator]() {
      return iterate(this, 'data', 'end', ([chunk]) => chunk, hasEnded);
    }
  }
  const { prototype } = ReadStream;
  Object.assign(prototype, { end: prototype.destroy, unref: prototype.pause, setRawMode() {} });
  drawAs(ReadStream, 'stdin');
  const stdin = new ReadStream();

  /**
   * A terminal gives a line at a time, and a pipe everything at once. A program that splits what
   * it gets into lines expects the second; so does one that splits it into words without asking first.
   */
  function nextChunk(): string | null {
    const { splitsLines, splitsWords } = session.options.habits;
    const wantsAll = readers.size === 0 && (splitsLines || (splitsWords && !session.hasPrinted));
    return wantsAll ? input.rest() || null : input.line();
  }

  function read(): void {
    const text = nextChunk();
    hasEnded = text === null;
    if (stdin.listenerCount('readable') > 0) {
      unread += text ?? '';
      stdin.emit('readable');
    }
    if (text !== null && stdin.listenerCount('data') > 0) stdin.emit('data', asChunk(text));
    for (const reader of [...readers]) reader.take(text);
    if (text !== null) return;
    stdin.emit('end');
    loop.ticks.add(() => stdin.emit('close'));
  }

  loop.pollInput = (isIdle): Task | null => {
    if (hasEnded || isPaused) return null;
    const isWanted =
      stdin.listenerCount('data') + stdin.listenerCount('readable') > 0 ||
      (isResumed && stdin.listenerCount('end') > 0) ||
      [...readers].some((reader) => reader.wantsLine(isIdle));
    return isWanted ? read : null;
  };
  return stdin;
}
