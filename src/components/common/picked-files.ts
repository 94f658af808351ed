import { decodeText } from '../../lib/common/decode-text.ts';
import { InputError } from '../../lib/common/input-error.ts';
import { messages } from './file-messages.ts';

export interface PickedFile {
  readonly file: File;
  /** Its name, after any folders that it was picked or dropped in. */
  readonly path: string;
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[] = [];
  for (;;) {
    // A folder is listed in batches, ending with an empty one.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await filesUnder(child)));
  }
}

export function pickedFiles(files: FileList | null): PickedFile[] {
  return [...(files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFiles(transfer.files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

export async function readFileBytes(file: File, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) throw new InputError(messages.fileTooLarge(file.name, maxBytes));
  return new Uint8Array(await file.arrayBuffer());
}

export async function readFileText(file: File, maxBytes: number): Promise<string> {
  return decodeText(await readFileBytes(file, maxBytes));
}
