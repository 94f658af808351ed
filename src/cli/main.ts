#!/usr/bin/env node
import { version } from '../../package.json';
import { InputError } from '../lib/common/input-error.ts';
import type { Command } from './command.ts';

const commandFiles = import.meta.glob<Command>('./commands/*.ts', { import: 'command' });
const commands = new Map(
  Object.entries(commandFiles).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]),
);

function helpFor({ usage, summary }: Command): string {
  return `${usage.map((line) => `stackbook ${line}\n`).join('')}    ${summary}\n`;
}

async function main(args: string[]): Promise<number> {
  const [first = '-'] = args;
  if (first === '--version' || first === '-v') {
    console.log(version);
    return 0;
  }
  if (['help', '--help', '-h'].includes(first)) {
    const all = await Promise.all([...commands.values()].map((load) => load()));
    console.log(all.map(helpFor).join('\n'));
    return 0;
  }
  const [name, ...rest] = first.startsWith('-') ? ['serve', ...args] : args;
  const command = await commands.get(name)?.();
  if (!command) {
    const names = [...commands.keys()].join(', ');
    throw new InputError(`Unknown command "${name}". The commands are ${names}.`);
  }
  if (!rest.includes('--help') && !rest.includes('-h')) return (await command.run(rest)) ?? 0;
  console.log(helpFor(command));
  return 0;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Not a top-level await: a command's chunk may import from this one, and would wait on it for ever.
main(process.argv.slice(2)).then(
  (code) => {
    process.exitCode = code;
  },
  (error: unknown) => {
    console.error(error instanceof InputError ? error.message : error);
    process.exitCode = 1;
  },
);
