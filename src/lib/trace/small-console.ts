import { messages } from './messages.ts';

/** The most that Node prints on one line, brackets included. */
const WIDTH = 72;

function show(value: unknown, isInside: boolean): string {
  if (typeof value === 'string') return isInside ? `'${value}'` : value;
  if (typeof value === 'bigint') return `${value}n`;
  if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
  if (Array.isArray(value) && value.length <= 6) {
    const text = value.length ? `[ ${value.map((cell) => show(cell, true)).join(', ')} ]` : '[]';
    if (text.length <= WIDTH) return text;
  }
  throw new TypeError(messages.cannotPrint);
}

/**
 * The console of an example that runs natively. The sandbox's would not fit a lesson's budget,
 * so this prints only what it can print the same way: scalars and short arrays.
 */
export function smallConsole(print: (text: string) => void): Pick<Console, 'log'> {
  return { log: (...values) => print(`${values.map((value) => show(value, false)).join(' ')}\n`) };
}
