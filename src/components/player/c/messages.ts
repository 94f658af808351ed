import { counted, formatCount } from '../../../lib/common/counted.ts';
import type { Ending } from '../../../lib/pointers/pointee.ts';
import { keepTicks } from '../ticks.ts';

const asCode = (text: string): string => `\`${keepTicks(text)}\``;

/** Clauses for C's sentences. A `subject` is already marked as code. */
export const messages = {
  subject: (code: string, frame?: string): string =>
    asCode(code) + (frame ? ` in ${asCode(frame)}` : ''),
  /** Stands in code for a block that no variable names. */
  block: 'heap',
  is: (subject: string, value: string, isNew: boolean): string =>
    `${subject} is ${isNew ? '' : 'now '}${asCode(value)}`,
  unset: (subjects: readonly string[]): string =>
    `${subjects.join(', ').replace(/, (?!.*, )/, ' and ')} ${subjects.length > 1 ? 'have no values' : 'has no value'} yet`,
  points: (subject: string, where: string, isNew: boolean): string =>
    `${subject} ${isNew ? '' : 'now '}points ${where}`,
  to: (code: string): string => `to ${asCode(code)}`,
  sameAs: (name: string): string => `where ${asCode(name)} does`,
  pastEnd: (array: string): string => `just past the end of ${asCode(array)}`,
  toBlock: (bytes: number, isNew: boolean): string =>
    `to a ${isNew ? 'new ' : ''}block of ${counted(bytes, 'byte')}`,
  toDead: {
    freed: 'to memory that was freed',
    gone: 'into a frame that has gone',
  } satisfies Record<Ending, string>,
  freed: (code: string): string => `the block at ${asCode(code)} was freed`,
  more: (count: number): string => `${formatCount(count)} more values changed`,
  isNull: (code: string): string => `${asCode(code)} is \`NULL\`, which counts as false`,
  isNotNull: (code: string): string => `${asCode(code)} is not \`NULL\`, which counts as true`,
  counts: (code: string, value: string, truth: boolean): string =>
    `${asCode(code)} is ${asCode(value)}, which counts as ${truth}`,
  exited: 'The program has finished: `exit` ends it at once, and no call returns.',
};
