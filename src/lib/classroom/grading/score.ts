import { daysLate } from '../due.ts';
import { type Override, type StudentDecisions, TOTAL } from './decisions.ts';
import type { Gradebook, Mark, Submission } from './gradebook.ts';
import { type ByHand, byHandOf } from './written.ts';

/** One student on one exercise. */
export interface Cell {
  readonly exercise: string;
  readonly outOf: number;
  readonly points: number;
  /** Null where there is no answer. */
  readonly mark: Mark | null;
  readonly override: Override | null;
  readonly isVoid: boolean;
  readonly byHand: ByHand | null;
}

/** What one submission, or none, is worth to a student. */
export interface Score {
  readonly submission: Submission | null;
  readonly cells: readonly Cell[];
  readonly daysLate: number;
  readonly penalty: number;
  /** After the penalty, and before any override of the total. */
  readonly earned: number;
}

/** To two places, as learning platforms keep them. */
export function roundPoints(points: number): number {
  return Math.round(points * 100 + 1e-9) / 100;
}

export function pointsPossible({ assignment, decisions }: Gradebook): number {
  const counted = assignment.exercises.filter(({ id }) => !decisions.voided.includes(id));
  return roundPoints(counted.reduce((sum, { points }) => sum + points, 0));
}

/** What an exercise is worth, or with `TOTAL` the whole; 0 for an exercise that is not set. */
export function pointsFor(gradebook: Gradebook, of: string): number {
  if (of === TOTAL) return pointsPossible(gradebook);
  return gradebook.assignment.exercises.find(({ id }) => id === of)?.points ?? 0;
}

/** A student's decisions, with the teacher's own scores out of what things are worth now. */
export function onPresentScale(gradebook: Gradebook, own: StudentDecisions): StudentDecisions {
  const overrides = own.overrides.map(({ outOf, ...override }) =>
    outOf && override.points !== null
      ? {
          ...override,
          points: roundPoints((override.points / outOf) * pointsFor(gradebook, override.of)),
        }
      : override,
  );
  return { ...own, overrides };
}

export function overrideOf({ overrides }: StudentDecisions, of = TOTAL): Override | null {
  return overrides.find((override) => override.of === of) ?? null;
}

function lateness(submission: Submission, due: string | null, extension: string | null): number {
  if (extension) return daysLate(submission.savedAt, extension);
  // Canvas knows when the file arrived, which outweighs the student's own clock.
  return Math.max(due ? daysLate(submission.savedAt, due) : 0, submission.sender?.late ? 1 : 0);
}

export function scoreOf(
  { assignment, decisions }: Gradebook,
  own: StudentDecisions,
  submission: Submission | null,
): Score {
  const cells = assignment.exercises.map(({ id, points: outOf }): Cell => {
    const mark = submission?.marks?.find(({ exercise }) => exercise === id) ?? null;
    const override = overrideOf(own, id);
    const points = roundPoints(override?.points ?? (mark?.score ?? 0) * outOf);
    const isVoid = decisions.voided.includes(id);
    const byHand = byHandOf(submission, mark, override);
    return { exercise: id, outOf, points, mark, override, isVoid, byHand };
  });
  const sum = cells.reduce((total, { points, isVoid }) => total + (isVoid ? 0 : points), 0);
  const days = submission ? lateness(submission, assignment.due?.at ?? null, own.extension) : 0;
  const { percent, per } = decisions.latePenalty;
  const share = Math.min(1, (percent / 100) * (per === 'day' ? days : Math.min(days, 1)));
  const penalty = roundPoints(sum * share);
  return { submission, cells, daysLate: days, penalty, earned: roundPoints(sum - penalty) };
}
