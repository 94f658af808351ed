import type { Language } from '../languages/languages.ts';
import { type Outline, outlineOf } from '../source/outline.ts';
import type { Input, SourceFile } from '../trace/run.ts';
import { messages } from './messages.ts';
import { codeCells, type Notebook } from './notebook.ts';
import { callSource, reachedNames, type TrialCall, trialCallOf } from './trial-call.ts';

/** All that decides what running one cell gives. */
export interface CellPlan {
  readonly language: Language;
  /** The code cells from the first to this one. */
  readonly cells: readonly (SourceFile & { readonly id: string; readonly outline: Outline })[];
  readonly trial: TrialCall | null;
  /** The line that makes the trial call. */
  readonly call: string | null;
  readonly input: Input;
}

const outlines = new Map<string, Outline>();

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
  const variables = new Set<string>();
  return new Map(
    sources.map((cell, index) => {
      const { outline } = cells[index];
      for (const name of outline.variables) variables.add(name);
      const trial = trialCallOf(cell, outline, { language, reached, variables });
      const call = callSource(trial, language);
      return [cell.id, { language, cells: cells.slice(0, index + 1), trial, call, input }];
    }),
  );
}
