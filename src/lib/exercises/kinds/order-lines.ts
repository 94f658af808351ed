import { indentOf } from '../building/source.ts';
import type { OrderTask } from '../task.ts';

/** A line's place in the task's list, and how many levels it is indented within the body. */
export type PlacedLine = [line: number, level: number];

export const DEEPEST_LEVEL = 4;

function isIndex(value: unknown, length: number): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < length;
}

/** The lines of an answer, each at most once, with TypeScript's levels read from its braces. */
export function readPlaced(task: OrderTask, answer: unknown): PlacedLine[] {
  const placed: PlacedLine[] = [];
  let open = 0;
  for (const item of Array.isArray(answer) ? answer.slice(0, task.lines.length) : []) {
    const [line, level]: unknown[] = Array.isArray(item) ? item : [];
    if (!isIndex(line, task.lines.length) || placed.some(([other]) => other === line)) continue;
    if (task.lines[line].startsWith('}')) open = Math.max(0, open - 1);
    const chosen = isIndex(level, DEEPEST_LEVEL + 1) ? level : 0;
    placed.push([line, task.indents ? chosen : open]);
    if (task.lines[line].endsWith('{')) open++;
  }
  return placed;
}

function levelWidth(task: OrderTask): number {
  return task.indents ? 4 : 2;
}

/** Spaces before the body's outermost lines. */
function marginOf(task: OrderTask): number {
  const last = task.head.at(-1);
  if (last === undefined) return 0;
  return indentOf(last) + (/[{:]$/.test(last) ? levelWidth(task) : 0);
}

export function indentAt(task: OrderTask, level: number): number {
  return marginOf(task) + level * levelWidth(task);
}

export function assemble(task: OrderTask, placed: readonly PlacedLine[]): string {
  const body = placed.map(([line, level]) => ' '.repeat(indentAt(task, level)) + task.lines[line]);
  if (body.length === 0 && task.indents) body.push(`${' '.repeat(marginOf(task))}pass`);
  return [...task.head, ...body, ...task.foot].join('\n');
}

/** The answer that gives a body. */
export function place(task: OrderTask, body: readonly string[]): PlacedLine[] {
  const placed: PlacedLine[] = [];
  for (const text of body) {
    const line = task.lines.findIndex(
      (candidate, at) => candidate === text.trim() && !placed.some(([used]) => used === at),
    );
    placed.push([line, (indentOf(text) - marginOf(task)) / levelWidth(task)]);
  }
  return placed;
}
