import { markerOn } from '../notebook/markers.ts';
import { type CodeCell, type Notebook, newId, type QuestionKind } from '../notebook/notebook.ts';
import { planNotebook } from '../notebook/plan.ts';
import { exampleArguments, guessInputs } from './guess-inputs.ts';
import { freeName } from './preparing/drafts.ts';
import { roleOf } from './roles.ts';

/** A cell's text above its first hidden test. A question's inputs are public, so those must not shape them. */
function aboveHidden(text: string): string {
  const lines = text.split('\n');
  const at = lines.findIndex((line) => markerOn(line)?.secret === 'hidden');
  return lines.slice(0, at < 0 ? undefined : at).join('\n');
}

/** The arguments that the notebook would guess for a function that nothing calls. */
export function guessedArguments(notebook: Notebook, cell: CodeCell, name: string): string[][] {
  const alone = { ...notebook, cells: [{ ...cell, call: { name, args: [] } }] };
  return exampleArguments(planNotebook(alone).get(cell.id)?.call ?? '', name, notebook.language);
}

/** A question on a function that `cell` defines, over a range of inputs that the teacher can then edit. */
export function newQuestion(
  notebook: Notebook,
  cell: CodeCell,
  name: string,
  asks: QuestionKind,
): CodeCell {
  const { language, cells } = notebook;
  const used = cells
    .filter((one) => one.kind === 'code' && roleOf(one) !== 'problem')
    .flatMap(({ text }) => exampleArguments(aboveHidden(text), name, language));
  const examples = used.length > 0 ? used : guessedArguments(notebook, cell, name);
  const taken = new Set(cells.flatMap((one) => one.name ?? []));
  const text = guessInputs(name, examples, language) || `${name}()`;
  return {
    id: newId(),
    kind: 'code',
    role: 'question',
    asks,
    name: freeName(`${name}-${asks}`, taken),
    text,
  };
}
