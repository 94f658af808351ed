import { safeFileName } from '../../lib/common/file-name.ts';
import { siteUrl } from '../../lib/common/site-url.ts';
import { LANGUAGES } from '../../lib/languages/languages.ts';
import { notebookFromFile, notebookToFile } from '../../lib/notebook/file.ts';
import { withinLimits } from '../../lib/notebook/format.ts';
import type { OpenedFile } from '../../lib/notebook/jupyter/read.ts';
import { notebookToJupyter } from '../../lib/notebook/jupyter/write.ts';
import { NOTEBOOK_LIMITS, type Notebook, newId } from '../../lib/notebook/notebook.ts';
import { notebookToProgram } from '../../lib/notebook/program-file.ts';
import { download } from '../common/download.ts';
import { readFileText } from '../common/picked-files.ts';
import { hashOf } from './address.ts';
import { saveEdit } from './stored-notebooks.ts';

/** Far above our own files' limit, as most of such a file is outputs, which are dropped. */
const JUPYTER_BYTES = 100_000_000;

async function readNotebook(file: File): Promise<OpenedFile> {
  const isJupyter = /\.ipynb\b/i.test(file.name);
  const text = await readFileText(file, isJupyter ? JUPYTER_BYTES : NOTEBOOK_LIMITS.fileBytes);
  if (isJupyter || text.includes('"nbformat"')) {
    const { notebookFromJupyter } = await import('../../lib/notebook/jupyter/read.ts');
    const opened = notebookFromJupyter(file.name, text);
    if (opened) return opened;
  }
  return { notebook: notebookFromFile(file.name, text), remarks: [] };
}

/** What there is to say about the notebook with this id, which a file has just become. */
export interface FileRemarks {
  readonly id: string;
  readonly fileName: string;
  readonly remarks: readonly string[];
}

/** A file always opens as a new notebook, beside the reader's others. */
export async function openFile(file: File): Promise<FileRemarks> {
  const { notebook, remarks } = await readNotebook(file);
  const id = newId();
  saveEdit(id, notebook);
  location.hash = hashOf({ kind: 'saved', value: id });
  return { id, fileName: file.name, remarks };
}

export function saveFile(notebook: Notebook): void {
  const name = safeFileName(notebook.title, 'notebook.json');
  download(name, notebookToFile(notebook), 'application/json');
}

export function saveJupyter(notebook: Notebook): void {
  const name = safeFileName(notebook.title, 'ipynb');
  download(name, notebookToJupyter(notebook), 'application/x-ipynb+json');
}

export function saveProgram(notebook: Notebook): void {
  const name = safeFileName(notebook.title, LANGUAGES[notebook.language].extensions[0]);
  download(name, notebookToProgram(notebook), 'application/octet-stream');
}

export async function linkTo(notebook: Notebook): Promise<string> {
  const { notebookToCode } = await import('../../lib/notebook/link.ts');
  const code = notebookToCode(withinLimits(notebook));
  return siteUrl('notebook/') + hashOf({ kind: 'shared', value: code });
}
