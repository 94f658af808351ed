import * as v from 'valibot';
import type { Format } from '../../common/versioned.ts';
import type { Json } from '../../trace/values.ts';
import { type Assignment, assignmentSchema } from '../assignment.ts';
import { type HandIn, startHandIn, studentsPart, withAttempt, workOn } from '../hand-in.ts';
import { numberFrom } from '../schema-parts.ts';
import type { Student } from '../student.ts';

/** A student's work on an assignment, with what they need to see of it as they go. */
export interface Sitting {
  readonly handIn: HandIn;
  /** The best score of each answered exercise. It is never handed in: a teacher checks again. */
  readonly scores: Readonly<Record<string, number>>;
  /** The exercise on screen. */
  readonly position: string;
}

export const sittingFormat: Format<Sitting> = {
  name: 'stackbook-sitting',
  noun: 'assignment in progress',
  version: 1,
  schema: v.object({
    handIn: v.object({ ...studentsPart, assignment: assignmentSchema }),
    scores: v.record(v.string(), numberFrom(0, 1)),
    position: v.string(),
  }),
};

export type ExerciseStatus = 'new' | 'unchecked' | 'tried' | 'passed';

export function startSitting(assignment: Assignment, student: Student, now: Date): Sitting {
  const handIn = startHandIn(assignment, student, now);
  return { handIn, scores: {}, position: assignment.exercises[0].id };
}

export function withScoredAttempt(
  sitting: Sitting,
  id: string,
  { answer, score }: { readonly answer: Json; readonly score: number },
  now: Date,
): Sitting {
  const best = sitting.scores[id] ?? 0;
  return {
    ...sitting,
    handIn: withAttempt(sitting.handIn, id, { answer, counts: score >= best }, now),
    scores: { ...sitting.scores, [id]: Math.max(best, score) },
  };
}

export function statusOf({ handIn, scores }: Sitting, id: string): ExerciseStatus {
  if (id in scores) return scores[id] === 1 ? 'passed' : 'tried';
  return workOn(handIn, id)?.draft === undefined ? 'new' : 'unchecked';
}

export interface Tally {
  readonly total: number;
  readonly answered: number;
  readonly passed: number;
  readonly points: number;
  readonly maxPoints: number;
}

export function tallyOf({ handIn, scores }: Sitting): Tally {
  const { exercises } = handIn.assignment;
  return {
    total: exercises.length,
    answered: exercises.filter(({ id }) => id in scores).length,
    passed: exercises.filter(({ id }) => scores[id] === 1).length,
    points: exercises.reduce((sum, { id, points }) => sum + points * (scores[id] ?? 0), 0),
    maxPoints: exercises.reduce((sum, { points }) => sum + points, 0),
  };
}
