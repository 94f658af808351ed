import { once } from 'node:events';
import { InputError } from '../../lib/common/input-error.ts';
import { checkWhole, type Range } from '../../lib/puzzles/check-whole.ts';

const CHARACTERS_AT_ONCE = 65_536;

export function wholeArgument(text: string | undefined, what: string, range: Range): number {
  return checkWhole(/^-?\d+(\.\d+)?$/.test(text ?? '') ? Number(text) : text, what, range);
}

export function refuseExtra(positionals: readonly string[], most: number, usage: string): void {
  if (positionals.length <= most) return;
  throw new InputError(`"${positionals[most]}" is one argument too many. Use: stackbook ${usage}`);
}

/** Waits for the terminal as it goes, since a million tables do not fit in memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let text = '';
  for (const line of lines) {
    text += `${line}\n`;
    if (text.length < CHARACTERS_AT_ONCE) continue;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    text = '';
  }
  process.stdout.write(text);
}

export function printJson(answer: unknown): Promise<void> {
  return printLines([JSON.stringify(answer)]);
}
