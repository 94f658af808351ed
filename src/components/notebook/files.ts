import { safeFileName } from '../../lib/common/file-name.ts';
import { siteUrl } from '../../lib/common/site-url.ts';
import { LANGUAGES } from '../../lib/languages/languages.ts';
import { notebookToFile } from '../../lib/notebook/file.ts';
import { withinLimits } from '../../lib/notebook/format.ts';
import { notebookToJupyter } from '../../lib/notebook/jupyter/write.ts';
import { type Notebook, newId } from '../../lib/notebook/notebook.ts';
import { mostBytesOf, openNotebook } from '../../lib/notebook/open-file.ts';
import { notebookToProgram } from '../../lib/notebook/program-file.ts';
import { isTeachersNotebook } from '../../lib/problems/roles.ts';
import { download } from '../common/download.ts';
import { readFileText } from '../common/picked-files.ts';
import { hashOf } from './address.ts';
import { messages } from './messages.ts';
import { saveEdit } from './stored-notebooks.ts';

/** What there is to say about the notebook with this id, which a file has just become. */
export interface FileRemarks {
  readonly id: string;
  readonly fileName: string;
  readonly remarks: readonly string[];
}

/** A file always opens as a new notebook, beside the reader's others. */
export async function openFile(file: File): Promise<FileRemarks> {
  const text = await readFileText(file, mostBytesOf(file.name));
  const { notebook, remarks } = await openNotebook(file.name, text);
  const id = newId();
  saveEdit(id, notebook);
  location.hash = hashOf({ kind: 'saved', value: id });
  return { id, fileName: file.name, remarks };
}

/** A lesson's file says whose copy it is, however long the title. */
function nameFor(notebook: Notebook, extension: string): string {
  const { teacher, students } = messages.copies.fileEndings;
  const ending = notebook.isStudentsCopy ? students : isTeachersNotebook(notebook) ? teacher : '';
  return safeFileName(notebook.title, extension).replace('.', `${ending}.`);
}

export function saveFile(notebook: Notebook): void {
  const name = nameFor(notebook, 'notebook.json');
  download(name, notebookToFile(notebook), 'application/json');
}

export function saveJupyter(notebook: Notebook): void {
  const name = nameFor(notebook, 'ipynb');
  download(name, notebookToJupyter(notebook), 'application/x-ipynb+json');
}

export function saveProgram(notebook: Notebook): void {
  const name = nameFor(notebook, LANGUAGES[notebook.language].extensions[0]);
  download(name, notebookToProgram(notebook), 'application/octet-stream');
}

export async function linkTo(notebook: Notebook): Promise<string> {
  const { notebookToCode } = await import('../../lib/notebook/link.ts');
  const code = notebookToCode(withinLimits(notebook));
  return siteUrl('notebook/') + hashOf({ kind: 'shared', value: code });
}
