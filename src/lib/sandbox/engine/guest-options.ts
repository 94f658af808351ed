import type { Instrumented } from '../../trace/instrument/instrument.ts';
import type { Run } from '../../trace/run.ts';
import type { GuestOptions } from '../guest/session.ts';
import type { RunLimits } from '../limits.ts';

const CALLS_READLINE = /(?<![\w$.])readline\(\)/;
const SPLITS_LINES = /\.split\(\s*(['"`/][^)]{0,8}\\n|[^)]{0,20}\bEOL\b)/;
const SPLITS_WORDS = /\.split\(\s*\/[^)]{0,8}\\s/;

export function guestOptions(run: Run, program: Instrumented, limits: RunLimits): GuestOptions {
  const says = (pattern: RegExp) => program.files.some(({ code }) => pattern.test(code));
  return {
    limits,
    seed: run.seed ?? null,
    name: run.entry.name ?? null,
    args: [...(run.args ?? [])],
    input: { text: run.input?.text ?? '', isOpen: run.input?.isOpen ?? false },
    files: program.files.map(({ file, program: { sourceType } }) => ({
      name: file.name,
      isScript: sourceType === 'script',
    })),
    data: Object.fromEntries(program.data.map(({ name, text }) => [name, text])),
    habits: {
      callsReadline: says(CALLS_READLINE),
      splitsLines: says(SPLITS_LINES),
      splitsWords: says(SPLITS_WORDS),
    },
  };
}
