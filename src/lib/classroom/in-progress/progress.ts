import * as v from 'valibot';
import type { Format } from '../../common/versioned.ts';
import { type Assignment, assignmentSchema } from '../assignment.ts';
import {
  type Attempt,
  type HandIn,
  recordOf,
  startHandIn,
  studentsPart,
  withAttempt,
} from '../hand-in.ts';
import { numberFrom, onlyAddsFields } from '../schema-parts.ts';
import type { Student } from '../student.ts';

/** A student's work on an assignment, with what they need to see of it as they go. */
export interface AssignmentProgress {
  readonly handIn: HandIn;
  /** The best score of each answered exercise. It is never handed in: a teacher checks again. */
  readonly scores: Readonly<Record<string, number>>;
  /** The exercise on screen. */
  readonly position: string;
}

export const inProgressFormat: Format<AssignmentProgress> = {
  name: 'stackbook-sitting',
  noun: 'assignment in progress',
  version: 3,
  upgrades: { 1: onlyAddsFields, 2: onlyAddsFields },
  schema: v.object({
    handIn: v.object({ ...studentsPart, assignment: assignmentSchema }),
    scores: v.record(v.string(), numberFrom(0, 1)),
    position: v.string(),
  }),
};

export type ExerciseStatus = 'new' | 'unchecked' | 'tried' | 'passed';

export function startProgress(
  assignment: Assignment,
  student: Student,
  now: Date,
): AssignmentProgress {
  const handIn = startHandIn(assignment, student, now);
  return { handIn, scores: {}, position: assignment.exercises[0].id };
}

export function withScoredAttempt(
  progress: AssignmentProgress,
  id: string,
  { score, ...attempt }: Omit<Attempt, 'counts'> & { readonly score: number },
  now: Date,
): AssignmentProgress {
  const best = progress.scores[id] ?? 0;
  return {
    ...progress,
    handIn: withAttempt(progress.handIn, id, { ...attempt, counts: score >= best }, now),
    scores: { ...progress.scores, [id]: Math.max(best, score) },
  };
}

export function statusOf({ handIn, scores }: AssignmentProgress, id: string): ExerciseStatus {
  if (id in scores) return scores[id] === 1 ? 'passed' : 'tried';
  return recordOf(handIn, id)?.draft === undefined ? 'new' : 'unchecked';
}

export interface Tally {
  readonly total: number;
  readonly answered: number;
  readonly passed: number;
  readonly points: number;
  readonly maxPoints: number;
}

export function tallyOf({ handIn, scores }: AssignmentProgress): Tally {
  const { exercises } = handIn.assignment;
  return {
    total: exercises.length,
    answered: exercises.filter(({ id }) => id in scores).length,
    passed: exercises.filter(({ id }) => scores[id] === 1).length,
    points: exercises.reduce((sum, { id, points }) => sum + points * (scores[id] ?? 0), 0),
    maxPoints: exercises.reduce((sum, { points }) => sum + points, 0),
  };
}
