import { decodeText } from '../../common/decode-text.ts';
import { because, type FileKind, type Limited, reasonOf, refusal } from '../../common/reasons.ts';
import type { Reason } from '../../common/refused.ts';
import { MAX_HAND_IN_BYTES } from '../hand-in.ts';
import { isZip, listZip, type ZipEntry } from './zip.ts';

/** A file from a disk, a drop or a zip, read only when its turn comes. */
export interface InputFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface Refusal {
  readonly path: string;
  readonly reason: Reason;
}

export interface OpenedText {
  readonly path: string;
  readonly text: string;
}

export const ZIP_LIMITS = {
  bytes: 200_000_000,
  unpackedBytes: 500_000_000,
  entries: 10_000,
  /** A student's own zip, inside the platform's, inside one that the teacher made. */
  depth: 3,
} as const;

const JUNK = /(^|\/)(__MACOSX\/|(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
/** Where Word and OpenDocument files keep their text. Drive turns a Google Doc into one. */
const DOCUMENT_TEXT = /^(word\/document|content)\.xml$/;

/** What a zip and the zips inside it may still unpack. */
interface Allowance {
  bytes: number;
  entries: number;
}

export function inputFile(path: string, contents: string | Uint8Array): InputFile {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  return { path, size: bytes.length, read: async () => bytes };
}

function checkSize(size: number, limit: number, limited: Limited): void {
  if (size > limit) throw refusal('tooLarge', limit, limited);
}

function spend(allowance: Allowance, entries: readonly ZipEntry[]): void {
  const bytes = entries.reduce((sum, { size }) => sum + size, 0);
  if (bytes > allowance.bytes) throw refusal('zipTooLarge', ZIP_LIMITS.unpackedBytes);
  allowance.bytes -= bytes;
  allowance.entries -= entries.length;
}

/** A file's text, or the files in it. */
async function open(
  file: InputFile,
  depth: number,
  allowance: Allowance,
): Promise<string | InputFile[]> {
  if (/\.zip$/i.test(file.path)) checkSize(file.size, ZIP_LIMITS.bytes, 'zip');
  else if (depth > 0) checkSize(file.size, MAX_HAND_IN_BYTES, 'handIn');
  else checkSize(file.size, ZIP_LIMITS.bytes, 'file');
  const bytes = await file.read();
  if (!isZip(bytes)) {
    checkSize(bytes.length, MAX_HAND_IN_BYTES, 'handIn');
    return decodeText(bytes);
  }
  if (depth >= ZIP_LIMITS.depth) {
    throw refusal('zipTooDeep', ZIP_LIMITS.depth);
  }
  const entries = listZip(bytes, allowance.entries).filter(({ name }) => !JUNK.test(name));
  if (entries.length === 0) throw refusal('zipEmpty');
  const document = entries.find(({ name }) => DOCUMENT_TEXT.test(name));
  if (document && /\.(docx|odt)$/i.test(file.path)) {
    checkSize(document.size, MAX_HAND_IN_BYTES, 'handIn');
    spend(allowance, [document]);
    return decodeText(document.read());
  }
  if (entries.some(({ name }) => name === '[Content_Types].xml')) {
    throw refusal('workbook');
  }
  spend(allowance, entries);
  return entries.map(({ name, size, read }) => ({
    path: `${file.path}/${name}`,
    size,
    read: async () => read(),
  }));
}

/** The advice to save a file as text is for its author, who is not here. */
function withoutAdvice(reason: Reason): Reason {
  const [code, kind] = reason;
  if (code === 'otherKind') return because('notAHandIn', kind as FileKind);
  return code === 'notText' ? because('notAHandIn') : reason;
}

async function* textsIn(
  file: InputFile,
  depth: number,
  allowance: Allowance,
): AsyncGenerator<OpenedText | Refusal> {
  const { path } = file;
  const opened = await open(file, depth, allowance).catch((error: unknown) => ({
    path,
    reason: withoutAdvice(reasonOf(error)),
  }));
  if (typeof opened === 'string') yield { path, text: opened };
  else if (!Array.isArray(opened)) yield opened;
  else for (const inner of opened) yield* textsIn(inner, depth + 1, allowance);
}

/** Each text among files and the zips among them. One that cannot be read never stops the rest. */
export async function* openFiles(
  files: readonly InputFile[],
): AsyncGenerator<OpenedText | Refusal> {
  for (const file of files) {
    if (JUNK.test(file.path)) continue;
    yield* textsIn(file, 0, { bytes: ZIP_LIMITS.unpackedBytes, entries: ZIP_LIMITS.entries });
  }
}
