import type { Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { type InputFile, ZIP_LIMITS } from '../lib/classroom/intake/input-files.ts';
import { InputError } from '../lib/common/input-error.ts';
import { fileError, readInputBytes } from './files.ts';

function fileAt(path: string, { size }: Stats): InputFile {
  return {
    path: path.replaceAll(sep, '/'),
    size,
    read: () => readInputBytes(path, ZIP_LIMITS.bytes),
  };
}

async function collect(folder: string, found: InputFile[]): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  // Links are left alone: one that came out of a student's zip could lead anywhere.
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = `${folder.replace(/[\\/]+$/, '')}${sep}${entry.name}`;
    if (entry.isDirectory()) await collect(path, found);
    if (entry.isFile()) found.push(fileAt(path, await stat(path)));
    if (found.length > ZIP_LIMITS.entries) {
      throw new InputError(`it holds more than ${ZIP_LIMITS.entries} files, the limit`);
    }
  }
}

/** The file at a path, or every file under it. One that cannot be read is refused in its turn. */
export async function filesAt(path: string): Promise<InputFile[]> {
  try {
    const stats = await stat(path);
    if (!stats.isDirectory()) return [fileAt(path, stats)];
    const found: InputFile[] = [];
    await collect(path, found);
    return found;
  } catch (error) {
    return [{ path, size: 0, read: () => Promise.reject(fileError('read', path, error)) }];
  }
}
