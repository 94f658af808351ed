import { Refused, type Value } from './refused.ts';

const at = (place: string): string => place && ` at ${place}`;
const lineAndColumn = (line: number, column: number): string => `line ${line}, column ${column}`;

/**
 * Why stored work was refused. These are apart from the rest of `reasons.ts`, as every page reads
 * stored work and few read zips or codes. Gradebooks store these keys, so none is renamed.
 */
export const formatWords = {
  empty: () => 'This file is empty.',
  otherFormat: (noun: string, other: string) =>
    `This is not a Stackbook ${noun}.${other && ` It is a Stackbook ${other}.`}`,
  newer: (noun: string, version: number, latest: number) =>
    `This ${noun} is version ${version}, from a newer Stackbook. ` +
    `This one reads version ${latest}: open it on the site that made it.`,
  noVersion: (noun: string) => `This ${noun} is damaged: its version is missing or unknown.`,
  damaged: (noun: string, field: string, cause: string) =>
    `This ${noun} is damaged${at(field)}: ${cause.replace(/\.?$/, '.')}`,
  cutShort: (noun: string, line = 0, column = 0) =>
    `This ${noun} was cut short or damaged${at(line ? lineAndColumn(line, column) : '')}.`,
};

type Words = typeof formatWords;

export function formatRefusal<Code extends keyof Words>(
  code: Code,
  ...values: Parameters<Words[Code]>
): Refused {
  const given = values as Value[];
  const say = formatWords[code] as (...values: Value[]) => string;
  return new Refused([code, ...given], say(...given));
}
