import { formatCount } from './counted.ts';
import { formatWords } from './format-reasons.ts';
import { messageOf } from './input-error.ts';
import { type Reason, Refused, type Value } from './refused.ts';

const FILE_KINDS = {
  png: 'a picture (PNG)',
  jpeg: 'a picture (JPEG)',
  gif: 'a picture (GIF)',
  riff: 'a picture or a recording (WebP, WAV or AVI)',
  pdf: 'a PDF document',
  zip: 'a zip, or a workbook or document such as .xlsx or .docx',
  office: 'an Office file such as .xls or .doc',
  rtf: 'a rich-text document',
};
export type FileKind = keyof typeof FILE_KINDS;

const LIMITED = { zip: 'a zip', handIn: 'a hand-in', file: 'any file' };
export type Limited = keyof typeof LIMITED;

/** Why a file, a link or a code was refused. Gradebooks store these keys, so none is renamed. */
const words = {
  ...formatWords,
  notText: (line: number, column: number) =>
    `Line ${line}, column ${column}: this file is not text. It may be a picture or a program.`,
  otherKind: (kind: FileKind) =>
    `Line 1, column 1: this file is ${FILE_KINDS[kind]}, not text. Save it as plain text or CSV.`,
  notAHandIn: (kind?: FileKind) => `This file is ${kind ? `${FILE_KINDS[kind]}, ` : ''}not text.`,
  workbook: () => 'This is a workbook or a slide show, not a hand-in.',
  tooLarge: (bytes: number, limited: Limited) =>
    `This file is larger than ${bytes / 1e6} MB, the limit for ${LIMITED[limited]}.`,

  otherAssignment: (student: string, title: string) =>
    `This is ${student}’s hand-in for another assignment, “${title}”.`,

  codeChanged: (noun: string) =>
    `This ${noun} was cut short or changed, so it cannot be opened. Copy the whole of it again.`,
  codeTooLarge: (noun: string, bytes: number) =>
    `This ${noun} holds more than ${bytes / 1e6} MB, which is the limit.`,
  tooManyCodes: (most: number) => `This holds more than ${most} codes, the limit.`,

  zipEmpty: () => 'This zip is empty.',
  zipDamaged: () => 'This zip was cut short or damaged. Download it again.',
  zipTooDeep: (most: number) => `Zips inside zips are opened ${most} deep. Unzip this one.`,
  zipTooLarge: (bytes: number) =>
    `This zip unpacks to more than ${bytes / 1e6} MB, which is the limit.`,
  zipTooFull: (entries: number, most: number) =>
    `This zip holds ${formatCount(entries)} entries. The limit is ${formatCount(most)}.`,
  entryLocked: () => 'This file is locked with a password. Unzip it first.',
  entryUnusual: () => 'This file is packed in an unusual way. Unzip it first.',
  entryDamaged: () => 'This file is damaged inside its zip.',

  /** Words that are not ours to choose: the system's, or those that an earlier release stored. */
  quoted: (text: string) => text,
};

type Words = typeof words;

export function because<Code extends keyof Words>(
  code: Code,
  ...values: Parameters<Words[Code]>
): Reason {
  return [code, ...(values as Value[])];
}

export function reasonText([code, ...values]: Reason): string {
  if (!Object.hasOwn(words, code)) return [code, ...values].join(' ');
  return (words[code as keyof Words] as (...values: Value[]) => string)(...values);
}

export function refusal<Code extends keyof Words>(
  code: Code,
  ...values: Parameters<Words[Code]>
): Refused {
  const reason = because(code, ...values);
  return new Refused(reason, reasonText(reason));
}

export function reasonOf(error: unknown): Reason {
  return error instanceof Refused ? error.reason : because('quoted', messageOf(error));
}
