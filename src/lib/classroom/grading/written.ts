// Written answers are marked by hand, as overrides that say which answer they were given to.

import type { Assignment } from '../assignment.ts';
import { recordOf } from '../hand-in.ts';
import { dataKey, ownItemOf } from '../own-items.ts';
import type { Override } from './decisions.ts';
import type { Mark, Submission } from './gradebook.ts';
import type { Cell } from './score.ts';
import type { Row, Table } from './table.ts';

/** `changed` has the teacher's points, but they were given to another answer. */
export type ByHand = 'waiting' | 'changed' | 'marked';

export function isWritten(assignment: Assignment, id: string): boolean {
  return ownItemOf(assignment, id)?.item.kind === 'written';
}

/** For `Override.answer`. */
export function answerKey(submission: Submission | null, id: string): string {
  const answer = submission && recordOf(submission, id)?.answer;
  return dataKey(typeof answer === 'string' ? answer.trim() : answer);
}

/** Null unless the teacher has an answer to read, or has marked one that is now gone. */
export function byHandOf(
  submission: Submission | null,
  mark: Mark | null,
  override: Override | null,
): ByHand | null {
  if (!override || override.points === null) return mark?.awaitsTeacher ? 'waiting' : null;
  const { answer, of } = override;
  if (answer !== undefined && submission?.marks && answer !== answerKey(submission, of)) {
    return 'changed';
  }
  return mark?.awaitsTeacher ? 'marked' : null;
}

/** Whether its points wait for the teacher. */
export function isToMark({ byHand, isVoid, outOf }: Cell): boolean {
  return (byHand === 'waiting' || byHand === 'changed') && !isVoid && outOf > 0;
}

/** None for a student who is excused, or whose total the teacher has set. */
export function cellsToMark({ flags, counted }: Row): Cell[] {
  return flags.includes('unmarked') ? counted.cells.filter(isToMark) : [];
}

export function countToMark({ rows }: Table): number {
  return rows.reduce((sum, row) => sum + cellsToMark(row).length, 0);
}

/** What the answers that have no points yet could earn. */
export function pointsWaiting(row: Row): number {
  return cellsToMark(row).reduce((sum, one) => sum + (one.byHand === 'waiting' ? one.outOf : 0), 0);
}

export interface WrittenQuestion {
  readonly exercise: string;
  /** Its place in the assignment. */
  readonly index: number;
  /** Those who answered it, in the table's order. */
  readonly rows: readonly Row[];
  readonly toMark: readonly Row[];
}

/** Those that somebody has answered. */
export function writtenQuestionsOf({ gradebook, rows: all }: Table): WrittenQuestion[] {
  return gradebook.assignment.exercises.flatMap(({ id: exercise }, index) => {
    const rows = all.filter(({ counted }) => counted.cells[index].byHand);
    const toMark = rows.filter((row) => cellsToMark(row).includes(row.counted.cells[index]));
    return rows.length > 0 ? { exercise, index, rows, toMark } : [];
  });
}
