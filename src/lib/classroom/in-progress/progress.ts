import * as v from 'valibot';
import type { Format } from '../../common/versioned.ts';
import { awaitsHiddenTests } from '../../problems/lesson.ts';
import { type Assignment, assignmentSchema } from '../assignment.ts';
import {
  type Attempt,
  type HandIn,
  recordOf,
  startHandIn,
  studentsPart,
  withAttempt,
} from '../hand-in.ts';
import { ownItemOf } from '../own-items.ts';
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

export type ExerciseStatus =
  'new' | 'unchecked' | 'tried' | 'passed' | 'passedSoFar' | 'forTeacher';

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

/** `passedSoFar` has hidden tests still to pass, and `forTeacher` is a written answer. */
export function statusOf({ handIn, scores }: AssignmentProgress, id: string): ExerciseStatus {
  if (!(id in scores)) return recordOf(handIn, id)?.draft === undefined ? 'new' : 'unchecked';
  const item = ownItemOf(handIn.assignment, id)?.item;
  if (item?.kind === 'written') return 'forTeacher';
  if (scores[id] < 1) return 'tried';
  return item?.kind === 'problem' && awaitsHiddenTests(item) ? 'passedSoFar' : 'passed';
}

export interface Tally {
  readonly total: number;
  readonly answered: number;
  readonly passed: number;
  readonly points: number;
  /** What the teacher's marking may add: these are not among `points`. */
  readonly pendingPoints: number;
  readonly maxPoints: number;
}

export function tallyOf(progress: AssignmentProgress): Tally {
  const { handIn, scores } = progress;
  const { exercises } = handIn.assignment;
  const pending = exercises.filter(({ id }) =>
    ['passedSoFar', 'forTeacher'].includes(statusOf(progress, id)),
  );
  const marked = exercises.filter((one) => !pending.includes(one));
  return {
    total: exercises.length,
    answered: exercises.filter(({ id }) => id in scores).length,
    passed: marked.filter(({ id }) => scores[id] === 1).length,
    pendingPoints: pending.reduce((sum, { points }) => sum + points, 0),
    points: marked.reduce((sum, { id, points }) => sum + points * (scores[id] ?? 0), 0),
    maxPoints: exercises.reduce((sum, { points }) => sum + points, 0),
  };
}
