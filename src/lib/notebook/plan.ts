import type { Language } from '../languages/languages.ts';
import { type Outline, outlineOf } from '../source/outline.ts';
import type { Input, SourceFile } from '../trace/run.ts';
import type { Inputs } from './cell-result.ts';
import { messages } from './messages.ts';
import { type CodeCell, codeCells, type Notebook } from './notebook.ts';
import { reachedNames } from './trial/callables.ts';
import { writeCall } from './trial/write-call.ts';
import { surroundingsOf, type TrialCall, trialCallOf } from './trial-call.ts';

/** All that decides what running one cell gives. */
export interface CellPlan extends Inputs {
  /** The code cells from the first to this one. */
  readonly cells: readonly (SourceFile & { readonly id: string; readonly outline: Outline })[];
  readonly trial: TrialCall | null;
  readonly input: Input;
}

const outlines = new Map<string, Outline>();

function callOf(
  cell: CodeCell,
  cells: CellPlan['cells'],
  reached: ReadonlySet<string>,
  language: Language,
): Pick<CellPlan, 'trial' | 'call' | 'supplied' | 'shapes'> {
  const { outline } = cells[cells.length - 1];
  // Plans are made at each key, and most cells have nothing to call.
  if ([...outline.functions, ...outline.classes].every(({ name }) => reached.has(name))) {
    return { trial: null, call: null };
  }
  const around = surroundingsOf(cells, language);
  const trial = trialCallOf(cell, outline, reached, around);
  const written = writeCall(trial, around);
  return {
    trial,
    call: written?.source ?? null,
    supplied: written?.supplied,
    shapes: around.shapes,
  };
}

/** One plan for each code cell, by its id. `fileName` names a notebook's only cell, as `main.py`. */
export function planNotebook(notebook: Notebook, fileName?: string): Map<string, CellPlan> {
  const { language } = notebook;
  const input = { text: notebook.input ?? '', isOpen: !notebook.isInputEnded };
  // Typing changes one cell, so the others keep the outlines that they had last time.
  const known = new Map(outlines);
  outlines.clear();
  const sources = codeCells(notebook);
  const cells = sources.map(({ id, text }, index) => {
    const key = language + text;
    const outline = known.get(key) ?? outlineOf(text, language);
    outlines.set(key, outline);
    const name = (sources.length === 1 && fileName) || messages.cellName(index + 1);
    return { id, name, text, outline };
  });
  const reached = reachedNames(cells.map((cell) => cell.outline));
  return new Map(
    sources.map((cell, index) => {
      const own = cells.slice(0, index + 1);
      return [cell.id, { language, cells: own, input, ...callOf(cell, own, reached, language) }];
    }),
  );
}
