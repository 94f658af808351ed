import type { ExerciseKind, Settings } from '../../exercises/exercise.ts';
import type { Assignment } from '../assignment.ts';

/** The course as the teacher's and the student's pages list it, without its code or prose. */
export interface OutlineLesson {
  readonly slug: string;
  readonly title: string;
  readonly idea: string;
  readonly minutes: number;
  readonly exercises: readonly OutlineExercise[];
}

export interface OutlineExercise {
  readonly id: string;
  readonly title: string;
  readonly kind: ExerciseKind;
  readonly challenge: boolean;
  readonly settingsUsed: readonly (keyof Settings)[];
}

export type Outline = readonly OutlineLesson[];

export function exercisesIn(outline: Outline): OutlineExercise[] {
  return outline.flatMap((lesson) => lesson.exercises);
}

/** The lessons that an assignment touches, each with only the exercises that it sets. */
export function assignedLessons(outline: Outline, assignment: Assignment): Outline {
  const ids = new Set(assignment.exercises.map(({ id }) => id));
  return outline
    .map((lesson) => ({ ...lesson, exercises: lesson.exercises.filter(({ id }) => ids.has(id)) }))
    .filter(({ slug, exercises }) => exercises.length > 0 || assignment.lessons.includes(slug));
}
