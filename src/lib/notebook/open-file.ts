import { notebookFromFile } from './file.ts';
import type { OpenedFile } from './jupyter/read.ts';
import { NOTEBOOK_LIMITS } from './notebook.ts';

/** Far above our own files' limit, as most of such a file is outputs, which are dropped. */
const JUPYTER_BYTES = 100_000_000;

const isJupyter = (name: string): boolean => /\.ipynb\b/i.test(name);

export function mostBytesOf(name: string): number {
  return isJupyter(name) ? JUPYTER_BYTES : NOTEBOOK_LIMITS.fileBytes;
}

/** Opens a saved notebook, a program or an `.ipynb`. */
export async function openNotebook(name: string, text: string): Promise<OpenedFile> {
  if (isJupyter(name) || text.includes('"nbformat"')) {
    const { notebookFromJupyter } = await import('./jupyter/read.ts');
    const opened = notebookFromJupyter(name, text);
    if (opened) return opened;
  }
  return { notebook: notebookFromFile(name, text), remarks: [] };
}
