import { formatCount } from '../../lib/common/counted.ts';

export const messages = {
  over: 'Step over',
  out: 'Step out',
  previous: 'Previous breakpoint',
  next: 'Next breakpoint',
  hint: 'Pick a line number to set a breakpoint, or a value to see when it last changed.',
  noBreakpoint: 'No breakpoint is reached that way.',
  unchanged: (name: string): string => `\`${name}\` has not changed so far.`,
  made: (name: string, value: string, line: number, step: number): string =>
    `\`${name}\` was given \`${value}\` by line ${line}, at step ${formatCount(step)}.`,
  changed: (name: string, before: string, after: string, line: number, step: number): string =>
    `\`${name}\` last changed from \`${before}\` to \`${after}\` on line ${line}, at step ${formatCount(step)}.`,
  setAgain: (name: string, value: string, line: number, step: number): string =>
    `\`${name}\` was last set on line ${line}, at step ${formatCount(step)}, and still reads \`${value}\`.`,
  removed: (name: string, line: number, step: number): string =>
    `\`${name}\` was removed by line ${line}, at step ${formatCount(step)}.`,
  partial: (answer: string, most: number): string =>
    `${answer} Lists and objects past its first ${formatCount(most)} entries were not searched.`,
  go: 'Go there',
  earlier: 'The change before',
};
