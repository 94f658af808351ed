import { InputError } from '../../lib/common/input-error.ts';
import { notebookFromCode } from '../../lib/notebook/link.ts';
import type { Notebook } from '../../lib/notebook/notebook.ts';
import { isProgram, programOf } from '../../lib/run/program.ts';
import { readTutorLink } from '../../lib/run/python-tutor.ts';
import { type View, viewFromParams } from '../player/view.ts';
import { messages } from './messages.ts';

/** A program that has come from outside. */
export interface Arrival {
  readonly program: Notebook;
  readonly view?: View | null;
  readonly notice?: string;
}

/** The program in one of Python Tutor's addresses. Its steps are not ours, so it opens at its start. */
function fromTutorLink(address: string): Arrival | null {
  const link = readTutorLink(address);
  return link && { program: programOf(link.text, link.language, link.input), notice: link.notice };
}

/** The program in a fragment; null where it holds none. A damaged one throws. */
export function fromFragment(hash: string): Arrival | null {
  const code = /^#shared=(.*)$/s.exec(hash)?.[1];
  if (code === undefined) return fromTutorLink(hash);
  return {
    program: notebookFromCode(code),
    view: viewFromParams(new URLSearchParams(hash.slice(1))),
  };
}

/** The program in a pasted link, ours or Python Tutor's; null for any other text. */
export function fromPastedLink(text: string): Arrival | null {
  const own = /^\s*https?:\/\/[^\s#]*(#shared=\S*)\s*$/.exec(text)?.[1];
  const arrival = own ? fromFragment(own) : fromTutorLink(text);
  if (arrival && !isProgram(arrival.program)) throw new InputError(messages.isNotebookLink);
  return arrival;
}
