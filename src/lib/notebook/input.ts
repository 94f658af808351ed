// A notebook's cells make one program, which reads one stream of typed lines.
import { typedText } from '../trace/asides.ts';
import type { CellResult } from './cell-result.ts';
import type { Notebook } from './notebook.ts';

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
