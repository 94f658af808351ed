// Keeps Python's image between commands, which then start in a fraction of the time.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import engineScript from 'virtual:python-process';

// In node_modules, only those who could change our code can change the image.
const pyodide = createRequire(import.meta.url).resolve('pyodide/package.json');
const FOLDER = join(pyodide, '../../.cache/stackbook-python');

/** Differs whenever the recorder, Pyodide or Node does. */
export const ENGINE_HASH = createHash('sha256')
  .update(process.version + engineScript)
  .digest('hex');

export function readImage(): Uint8Array | undefined {
  try {
    return gunzipSync(readFileSync(join(FOLDER, ENGINE_HASH)));
  } catch {
    return undefined;
  }
}

export function writeImage(image: Uint8Array): void {
  try {
    mkdirSync(FOLDER, { recursive: true });
    for (const name of readdirSync(FOLDER)) {
      if (!name.startsWith(ENGINE_HASH)) rmSync(join(FOLDER, name));
    }
    const draft = join(FOLDER, `${ENGINE_HASH}.${process.pid}`);
    writeFileSync(draft, gzipSync(image, { level: 1 }));
    renameSync(draft, join(FOLDER, ENGINE_HASH));
  } catch {
    // Where the folder is read-only, every command starts Python from nothing.
  }
}
