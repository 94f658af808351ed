import { InputError } from '../common/input-error.ts';
import { readVersionedText } from '../common/versioned.ts';
import type { Language } from '../trace/run.ts';
import { notebookFormat, toPortable, withinLimits } from './format.ts';
import { messages } from './messages.ts';
import type { Notebook } from './notebook.ts';
import { notebookFromProgram } from './program-file.ts';

// Notepad and mail programs add `.txt`.
const PROGRAM_NAME = /^(.*)\.[cm]?(js|ts|py)(?:\.txt)?$/is;
const LANGUAGE_OF: Readonly<Record<string, Language>> = {
  js: 'javascript',
  ts: 'typescript',
  py: 'python',
};

export function notebookToFile(notebook: Notebook): string {
  return `${JSON.stringify(toPortable(notebook), null, 2)}\n`;
}

/** Opens a saved notebook under any name, or a plain program by its ending. */
export function notebookFromFile(name: string, text: string): Notebook {
  if (text.trim() === '') throw new InputError(messages.emptyFile);
  const program = PROGRAM_NAME.exec(name);
  if (program) {
    const language = LANGUAGE_OF[program[2].toLowerCase()];
    return withinLimits(notebookFromProgram(text, language, program[1]));
  }
  if (!text.trimStart().startsWith('{')) throw new InputError(messages.unknownFile);
  return withinLimits(readVersionedText(notebookFormat, text));
}
