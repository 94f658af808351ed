import type { RunOptions } from '../sandbox/run-code.ts';
import type { Outcome, Problem, Run, SourceFile } from '../trace/run.ts';
import type { Recording } from '../trace/timeline.ts';
import { recordingFrom } from './cell-recording.ts';
import type { CellResult, Inputs } from './cell-result.ts';
import { type JoinedCells, joinCells } from './joined-cells.ts';
import { messages } from './messages.ts';
import type { CellPlan } from './plan.ts';
import { importedRules } from './rules.ts';
import { missingPackageHint } from './trial/leetcode-names.ts';
import { wrongLanguageHint } from './wrong-language.ts';

/** Null means that the run was given up. */
export type Start = (run: Run, limits?: RunOptions['limits']) => Promise<Recording | null>;

/** Where a run ended: in the cell asked for, or in one above it that went wrong. */
interface Ending extends Omit<CellResult, 'ranFor' | 'inputs' | 'blockedBy'> {
  readonly index: number;
}

function filesOf({ cells, call }: Inputs): SourceFile[] {
  const last = cells.length - 1;
  return cells.map(({ name, text }, index) => ({
    name,
    text: index === last && call !== null ? `${text.trimEnd()}\n\n${call}` : text,
  }));
}

function programOf(inputs: Inputs): { run: Run; joined: JoinedCells; files: SourceFile[] } {
  const { language, input, supplied } = inputs;
  const cells = filesOf(inputs);
  const joined = joinCells(cells, language);
  const beside = [...importedRules(joined.file.text, language), ...(supplied ? [supplied] : [])];
  const entry = { file: joined.file.name, ...(supplied && { helpers: supplied.name }) };
  const run = { language, files: [joined.file, ...beside], entry, input };
  return { run, joined, files: [...cells, ...beside] };
}

function refusal(plan: CellPlan, index: number, words: string, line: number | null): Ending {
  const position = line === null ? null : { file: plan.cells[index].name, line };
  const problem: Problem = { message: '', explanation: words, position, step: null };
  return { index, outcome: { status: 'error', problem }, recording: null, files: [] };
}

/** Left to JavaScript, a later cell's function would silently replace the earlier one's. */
function declaredTwice(plan: CellPlan): Ending | null {
  const owners = new Map<string, string>();
  for (const [index, cell] of plan.cells.entries()) {
    for (const { name, line } of cell.outline.declared) {
      const owner = owners.get(name);
      if (owner) return refusal(plan, index, messages.declaredTwice(name, owner), line);
    }
    for (const { name } of cell.outline.declared) owners.set(name, cell.name);
  }
  return null;
}

/** The last cell that the top level reached, and its first step. */
function lastCellReached(whole: Recording, joined: JoinedCells): { index: number; first: number } {
  const reached = { index: -1, first: 0 };
  for (let step = 0; step < whole.length; step++) {
    if (whole.callAt(step) !== null || whole.kindAt(step) !== 'statement') continue;
    const index = joined.cellAt(whole.positionAt(step)) ?? -1;
    if (index > reached.index) Object.assign(reached, { index, first: step });
  }
  return reached;
}

/**
 * Where a cell's own steps start. Building arguments out of nodes is not the reader's work, so
 * that is passed over, unless something that the cell showed before it would go too.
 */
function firstShown(inputs: Inputs, whole: Recording, joined: JoinedCells, first: number): number {
  if (!inputs.call?.includes('\n')) return first;
  const callLine = joined.file.text.split('\n').length;
  for (let step = first; step < whole.length; step++) {
    const { file, line } = whole.positionAt(step);
    if (file !== joined.file.name || line !== callLine || whole.callAt(step) !== null) continue;
    const isSilent =
      whole.at(step).output === whole.at(first).output &&
      !whole.asides.some((aside) => aside.step > first && aside.step <= step);
    return isSilent ? step : first;
  }
  return first;
}

function endingOf(inputs: Inputs, whole: Recording): Ending {
  const { joined, files } = programOf(inputs);
  const last = inputs.cells.length - 1;
  const { index: reached, first: start } = lastCellReached(whole, joined);
  const first = reached === last ? firstShown(inputs, whole, joined, start) : start;
  const ended: Outcome = whole.outcome ?? { status: 'done' };
  if (ended.status === 'done') {
    const recording = reached === last ? recordingFrom(whole, first, joined.toCell, ended) : null;
    return { index: last, outcome: ended, recording, files };
  }
  const { position, step } = ended.problem;
  const index = reached >= 0 ? reached : ((position && joined.cellAt(position)) ?? last);
  const reworded = joined.reword(ended.problem, index);
  const hint = cannotBeRead(whole)
    ? wrongLanguageHint(inputs.cells[index].text, inputs.language)
    : inputs.call !== null && missingPackageHint(reworded.message);
  const problem = {
    ...reworded,
    explanation: hint || reworded.explanation,
    step: step === null ? null : Math.max(0, step - first),
  };
  const outcome = { ...ended, problem };
  const recording = reached < 0 ? null : recordingFrom(whole, first, joined.toCell, outcome);
  return { index, outcome, recording, files };
}

const cannotBeRead = (whole: Recording): boolean =>
  whole.outcome?.status === 'error' && whole.length === 0;

/**
 * An unclosed bracket is noticed far below where it opens, so the culprit is the first cell
 * that does not parse without the ones after it.
 */
async function findUnreadable(plan: CellPlan, start: Start): Promise<Ending | null> {
  for (let count = 1; count <= plan.cells.length; count++) {
    const inputs = { ...plan, cells: plan.cells.slice(0, count), call: null, supplied: null };
    const whole = await start(programOf(inputs).run, { steps: 1 });
    if (whole === null) return null;
    if (cannotBeRead(whole)) return endingOf(inputs, whole);
  }
  const words = messages.badArguments(plan.trial?.chosen?.name ?? '');
  return refusal(plan, plan.cells.length - 1, words, null);
}

async function runToEnding(plan: CellPlan, start: Start): Promise<Ending | null> {
  const whole = await start(programOf(plan).run);
  if (whole === null) return null;
  const isPieced = plan.cells.length > 1 || plan.call !== null;
  return cannotBeRead(whole) && isPieced ? findUnreadable(plan, start) : endingOf(plan, whole);
}

/**
 * Runs a cell, after those above it, from nothing. The results are by cell id: one, or two where
 * a cell above went wrong, or none where the run was given up.
 */
export async function runCell(plan: CellPlan, start: Start): Promise<Map<string, CellResult>> {
  const results = new Map<string, CellResult>();
  const { id } = plan.cells[plan.cells.length - 1];
  const ending = declaredTwice(plan) ?? (await runToEnding(plan, start));
  if (!ending) return results;

  const { index, ...rest } = ending;
  const result = { ...rest, ranFor: id, inputs: plan };
  const culprit = plan.cells[index];
  results.set(culprit.id, result);
  if (culprit.id !== id) {
    results.set(id, { ...result, recording: null, blockedBy: culprit.name });
  }
  return results;
}
