import { basename } from 'node:path';
import { InputError } from '../lib/common/input-error.ts';
import { runCode } from '../lib/engines/node.ts';
import { plainText } from '../lib/exercises/prose.ts';
import type { Notebook } from '../lib/notebook/notebook.ts';
import { mostBytesOf, openNotebook } from '../lib/notebook/open-file.ts';
import type { OwnLesson } from '../lib/problems/lesson.ts';
import { soundLesson } from '../lib/problems/prepare.ts';
import { readInputText } from './files.ts';

/** A verdict or a refusal quotes a file's own text, and a terminal obeys control characters. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

function naming(path: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof InputError
      ? new InputError(`${path}: ${printable(plainText(error.message))}`)
      : error;
  };
}

/** A saved notebook, an `.ipynb`, or a program. */
export async function readNotebookFile(path: string): Promise<Notebook> {
  const text = await readInputText(path, mostBytesOf(path));
  return (await openNotebook(basename(path), text).catch(naming(path))).notebook;
}

/** Runs its solutions in the sandbox, and refuses it at its first fault. */
export async function readTeachersLesson(path: string): Promise<OwnLesson> {
  return soundLesson(await readNotebookFile(path), runCode).catch(naming(path));
}
