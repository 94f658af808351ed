import { setTimeout as delay } from 'node:timers/promises';
import { InputError, messageOf } from '../lib/common/input-error.ts';
import type { Input } from '../lib/trace/run.ts';

const MOST_BYTES = 1_000_000;
/** Each reading costs a run, so it goes on until the stream falls quiet, within reason. */
const QUIET_MILLISECONDS = 10;
const MOST_WAITS = 20;

/** The command's standard input, which is not touched until a program asks for some. */
export class StandardInput {
  private readonly decoder = new TextDecoder();
  private stream: NodeJS.ReadStream | null = null;
  private text = '';
  private bytes = 0;
  private isEnded = false;
  private failure: unknown = null;
  private onNews = (): void => {};

  /** All that has been read so far. Lines from Windows end as any others do. */
  get input(): Input {
    const whole = this.isEnded ? this.text : this.text.replace(/\r$/, '');
    return { text: whole.replaceAll('\r\n', '\n'), isOpen: !this.isEnded };
  }

  /** Waits for more text or for its end, and takes all that is there. */
  async readMore(): Promise<void> {
    if (this.bytes > MOST_BYTES) {
      throw new InputError('The program asked for more than 1 MB of input, which is the limit.');
    }
    const stream = this.stream ?? this.open();
    if (!this.isEnded) {
      await new Promise<void>((resolve) => {
        this.onNews = resolve;
        stream.resume();
      });
    }
    for (let waits = 0, seen = -1; waits < MOST_WAITS && seen < this.bytes; waits++) {
      seen = this.bytes;
      await delay(QUIET_MILLISECONDS);
    }
    stream.pause();
    if (this.failure) throw new InputError(`Cannot read the input: ${messageOf(this.failure)}`);
  }

  /** Lets the command end though the other side is still open. */
  close(): void {
    this.stream?.destroy();
  }

  private open(): NodeJS.ReadStream {
    const stream = process.stdin;
    this.stream = stream;
    stream.on('data', (chunk: Buffer) => {
      const room = Math.max(0, MOST_BYTES - this.bytes);
      this.text += this.decoder.decode(chunk.subarray(0, room), { stream: true });
      this.bytes += chunk.length;
      if (this.bytes > MOST_BYTES) stream.pause();
      this.onNews();
    });
    stream.on('end', () => {
      if (this.bytes > MOST_BYTES) return;
      this.text += this.decoder.decode();
      this.isEnded = true;
      this.onNews();
    });
    stream.on('error', (error) => {
      this.failure = error;
      this.onNews();
    });
    return stream;
  }
}
