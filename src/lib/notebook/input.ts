// A notebook's cells make one program, which reads one stream of typed lines.
import { typedText } from '../trace/asides.ts';
import type { CellResult } from './cell-result.ts';
import type { Edit } from './edits.ts';
import { NOTEBOOK_LIMITS, type Notebook } from './notebook.ts';

/** Adds one line, or many. A last line break that came with a paste is not a further, empty line. */
export function addInput(lines: string): Edit {
  const text = `${lines.replace(/\r\n?/g, '\n').replace(/\n$/, '')}\n`;
  return (notebook) => ({ ...notebook, input: (notebook.input ?? '') + text });
}

/** Says that no more will come, after any lines that were typed and not yet sent. */
export function endInput(lines: string): Edit {
  return (notebook) => ({ ...(lines ? addInput(lines)(notebook) : notebook), isInputEnded: true });
}

/** Keeps only the start of the input, so that the program asks for the rest again. */
export function rewindInput(length: number): Edit {
  return (notebook) => ({
    ...notebook,
    input: notebook.input?.slice(0, length) || undefined,
    isInputEnded: undefined,
  });
}

/** A notebook with more than this could not be saved to a file or a link. */
export function roomForInput({ title, cells, input = '' }: Notebook): number {
  const used = cells.reduce((sum, { text }) => sum + text.length, title.length + input.length);
  return NOTEBOOK_LIMITS.characters - used;
}

const readLengths = new WeakMap<CellResult, number>();

/** Whether the lines that a result read are still the notebook's. */
export function hasSameInput(result: CellResult, { input = '' }: Notebook): boolean {
  const { recording, inputs } = result;
  if (!recording) return true;
  const length =
    readLengths.get(result) ?? (recording.inputBefore ?? 0) + typedText(recording.asides).length;
  readLengths.set(result, length);
  return input.startsWith(inputs.input?.text.slice(0, length) ?? '');
}
