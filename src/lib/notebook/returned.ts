import { formatValue } from '../trace/format-value.ts';
import type { CellResult } from './cell-result.ts';

/** What the call made from the argument fields gave back. */
export function returnedBy({ inputs, recording }: CellResult): string | null {
  const id = inputs.call === null ? undefined : recording?.children(null).at(-1);
  if (!recording || id === undefined) return null;
  const { endStep, result, name } = recording.call(id);
  if (endStep === null || !inputs.call?.startsWith(`${name}(`)) return null;
  return formatValue(recording.at(endStep), result, inputs.language, { maxLength: 400 });
}
