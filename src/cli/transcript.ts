import { isatty } from 'node:tty';
import type { Aside, Recording } from '../lib/trace/timeline.ts';

/** Waits, so that what goes to one stream is not cut into by what goes to the other. */
export async function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  if (text !== '') await new Promise((written) => stream.write(text, written));
}

function wordsOf({ kind, text }: Aside): string {
  if (kind === 'note') return `Note: ${text.replaceAll('`', '')}\n`;
  // In a terminal the answer is typed beside its question, and ends the line.
  if (isatty(0)) return /\S$/.test(text) ? `${text} ` : text;
  return /[^\n]$/.test(text) ? `${text}\n` : text;
}

/** Shows what a program prints, asks and is told, each once, however often it is run again. */
export class Transcript {
  private printed = 0;
  private told = 0;

  /** Questions and notes go to standard error. With no `stream`, the output is not shown. */
  async catchUp({ output, asides }: Recording, stream: NodeJS.WriteStream | null): Promise<void> {
    const printTo = async (end: number): Promise<void> => {
      if (stream) await write(stream, output.slice(this.printed, end));
      this.printed = Math.max(this.printed, end);
    };
    const spoken = asides.filter(({ kind }) => kind === 'question' || kind === 'note');
    for (const aside of spoken.slice(this.told)) {
      await printTo(aside.at);
      await write(process.stderr, wordsOf(aside));
      this.told++;
    }
    await printTo(output.length);
  }
}
