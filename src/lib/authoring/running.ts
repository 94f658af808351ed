// Running the cells of a lesson. Tests and questions stand apart from the notebook's one program.

import { fileNameIn, LANGUAGES, type Language } from '../languages/languages.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { type CellPlan, planNotebook as planCells } from '../notebook/plan.ts';
import { piecesOf } from '../problems/declarations.ts';
import { roleOf } from '../problems/roles.ts';
import { probesFor, wrapped } from '../problems/tests/probes.ts';
import { type Splice, spliced } from '../source/nodes.ts';
import type { SourceFile } from '../trace/run.ts';

export { runCell } from '../notebook/run-cell.ts';

type PlannedCell = CellPlan['cells'][number];

/** The checker rewrites these calls itself, so it has no such function to supply. */
const expectFrom = (asserts: string): string =>
  `const expect = (actual) => ({ toBe: (wanted) => ${asserts}.strictEqual(actual, wanted), toEqual: (wanted) => ${asserts}.deepStrictEqual(actual, wanted) });`;

/** What the checker lets a test use without importing it. */
function suppliedTo(code: string, language: Language): SourceFile | null {
  const probes = probesFor(code);
  const { text, offset } = wrapped(code, language, probes);
  const above = text.split('\n').slice(0, offset);
  const name = fileNameIn(language, 'checker');
  if (LANGUAGES[language].syntax.indentsBlocks)
    return offset > 0 ? { name, text: above.join('\n') } : null;
  const exported = [...above, /\bexpect\(/.test(code) ? expectFrom(probes.asserts) : '']
    .filter((line) => line.startsWith('const '))
    .map((line) => `export ${line}`);
  const lines = [`import ${probes.asserts} from 'node:assert';`, ...exported];
  return exported.length > 0 ? { name, text: lines.join('\n') } : null;
}

/** Later tests may use its imports and helpers, where the language lets them be made again. */
function declarationsOf(cell: PlannedCell, language: Language): PlannedCell {
  const { mayRedefine } = LANGUAGES[language].syntax;
  const blanks = piecesOf(cell.code, language)
    .filter(({ kind }) => !mayRedefine || kind === 'action' || kind === 'assignment')
    .map(({ node, text }): Splice => [node.from, node.from + text.length, text.replace(/./g, '')]);
  return { ...cell, code: spliced(cell.code, blanks), outline: { ...cell.outline, declared: [] } };
}

/** As for any notebook, but no cell runs the tests or questions above it, so none is stopped by them. */
export function planNotebook(notebook: Notebook, fileName?: string): Map<string, CellPlan> {
  const { language, cells } = notebook;
  const plans = planCells(notebook, fileName);
  const apart = new Map<string, PlannedCell>();
  for (const cell of cells) {
    const plan = plans.get(cell.id);
    if (!plan || fileName) continue;
    const own = plan.cells[plan.cells.length - 1];
    const planned = plan.cells.map((one) => apart.get(one.id) ?? one);
    const isApart = roleOf(cell) === 'tests' || cell.role === 'question';
    const supplied = isApart ? suppliedTo(own.code, language) : null;
    plans.set(cell.id, { ...plan, cells: planned, supplied: plan.supplied ?? supplied });
    if (isApart) apart.set(cell.id, declarationsOf(own, language));
  }
  return plans;
}
