// A cell's role in nbgrader's terms, and back.

import * as v from 'valibot';
import { fencedOff, hasMarker } from '../markers.ts';
import type { Cell, LessonPart } from '../notebook.ts';

const flag = v.fallback(v.optional(v.boolean()), undefined);

export const nbgraderSchema = v.object({
  grade_id: v.fallback(v.optional(v.string()), undefined),
  solution: flag,
  grade: flag,
  task: flag,
  // Old notebooks hold the points as text.
  points: v.fallback(
    v.optional(v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.finite())),
    undefined,
  ),
});

type Nbgrader = v.InferOutput<typeof nbgraderSchema>;

const AUTOTEST = /^([ \t]*)#+ *(?:HASHED +)?AUTOTEST +(.*)$/gm;

/** An `AUTOTEST` line lists expressions that must be as the solution has them, as a bare call must. */
function withAutotests(text: string): string {
  return text.replace(AUTOTEST, (_line, indent: string, list: string) => {
    const expressions = list.match(/("[^"]*"|'[^']*'|[^;])+/g) ?? [];
    return expressions.map((one) => indent + one.trim()).join('\n');
  });
}

/** `comment` starts a comment in a code cell, and is empty for a text cell. */
export function fromNbgrader(
  { grade_id: name, solution, grade, task, points }: Nbgrader,
  text: string,
  comment: string,
): LessonPart & { readonly text: string } {
  const named = name ? { name } : {};
  const marked = { ...named, ...(points !== undefined && { points }) };
  if (task || (solution && (grade || !comment))) {
    // With no markers in it, nbgrader hides the whole of a model answer.
    const isAllSecret = solution && !hasMarker(text, 'solution');
    const fenced = isAllSecret ? fencedOff(text, 'solution', comment) : text;
    return { role: 'written', points: 0, ...marked, text: fenced };
  }
  if (solution) return { role: 'problem', ...named, text };
  return grade && comment ? { role: 'tests', ...marked, text: withAutotests(text) } : { text };
}

/** nbgrader gives nothing for an answer with no tests below it. */
export function withUntestedAtZero(cells: readonly Cell[]): Cell[] {
  return cells.map((cell, at) => {
    const next = cells.slice(at + 1).find(({ role }) => role === 'problem' || role === 'tests');
    return cell.role === 'problem' && next?.role !== 'tests' ? { points: 0, ...cell } : cell;
  });
}

export function toNbgrader({ role, name, points }: Cell, index: number): object | undefined {
  if (!role || role === 'question') return undefined;
  const grade = role !== 'problem';
  return {
    grade,
    grade_id: name ?? `cell-${index + 1}`,
    locked: role === 'tests',
    ...(grade && { points: points ?? 1 }),
    schema_version: 3,
    solution: role !== 'tests',
  };
}
