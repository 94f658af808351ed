import type { AssignedExercise } from '../assignment.ts';
import { messages } from './messages.ts';
import type { Outline, OutlineExercise, OutlineLesson } from './outline.ts';

export interface ReadySet {
  readonly title: string;
  /** For the teacher choosing. */
  readonly summary: string;
  /** For the class. */
  readonly note: string;
  readonly lessons: readonly OutlineLesson[];
}

/** Writing code takes longer than the rest, and earns more. */
export function assigned({ id, kind, points }: OutlineExercise): AssignedExercise {
  return { id, points: points ?? (kind === 'code' ? 2 : 1) };
}

/** What choosing a lesson assigns: its exercises without its challenges. */
export function coreExercises(lesson: OutlineLesson): AssignedExercise[] {
  return lesson.exercises.filter(({ challenge }) => !challenge).map(assigned);
}

export function readySets(outline: Outline): ReadySet[] {
  function period(topic: string, ...slugs: [inClass: string, homework: string]): ReadySet[] {
    const lessons = slugs.flatMap((slug) => outline.filter((lesson) => lesson.slug === slug));
    if (lessons.length < slugs.length) return [];
    return [{ ...messages.period(topic, lessons[0].title, lessons[1].title), lessons }];
  }

  function week(idea: string): ReadySet {
    const lessons = outline.filter((lesson) => lesson.idea === idea);
    return { ...messages.week(idea, lessons.length), lessons };
  }

  return [
    ...period('recursion', 'first-recursion', 'hanoi-recursion'),
    ...period('stacks', 'hanoi-stack', 'maze-stack'),
    ...['arrays', 'stacks', 'recursion'].map(week),
  ];
}
