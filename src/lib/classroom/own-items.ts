// Finding a teacher's own items in an assignment, and telling whether two are the same.

import { hashText } from '../common/random.ts';
import type { Language } from '../languages/languages.ts';
import {
  exerciseIdOf,
  type Item,
  isOwnId,
  itemsOf,
  type OwnLesson,
  slugOf,
} from '../problems/lesson.ts';
import type { Assignment, OwnQuestion, Questions } from './assignment.ts';

type Holder = Pick<Assignment, 'own'>;

export interface OwnItem {
  readonly lesson: OwnLesson;
  readonly item: Item;
}

export function ownLessonOf({ own }: Holder, slug: string): OwnLesson | undefined {
  return own?.find((lesson) => slugOf(lesson) === slug);
}

export function ownItemOf(holder: Holder, id: string): OwnItem | undefined {
  const lesson = ownLessonOf(holder, id.split('/')[0]);
  const item = lesson && itemsOf(lesson).find(({ name }) => exerciseIdOf(lesson, name) === id);
  return item && { lesson, item };
}

/** Where nothing is from the book, the languages of the teacher's lessons. There is then no choice. */
export function onlyOwnLanguages({
  own = [],
  lessons,
  exercises,
}: Pick<Assignment, 'own' | 'lessons' | 'exercises'>): Language[] | undefined {
  const isAllOwn = own.length > 0 && [...lessons, ...exercises.map(({ id }) => id)].every(isOwnId);
  return isAllOwn ? [...new Set(own.map(({ language }) => language))] : undefined;
}

/** The names of the items of a lesson that are set. */
export function namesSet(
  { exercises }: Pick<Assignment, 'exercises'>,
  lesson: OwnLesson,
): string[] {
  const ids = new Set(exercises.map(({ id }) => id));
  return itemsOf(lesson).flatMap(({ name }) => (ids.has(exerciseIdOf(lesson, name)) ? name : []));
}

/** The ids of the problems whose answers run above an exercise's. */
export function idsBuiltOn(holder: Holder, id: string): string[] {
  const found = ownItemOf(holder, id);
  if (found?.item.kind !== 'problem') return [];
  return found.item.buildsOn.map((name) => exerciseIdOf(found.lesson, name));
}

/** The same for equal data, in whatever order its fields were written. */
export function dataKey(data: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value !== 'object' || value === null || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  return hashText(JSON.stringify(data ?? null, sorted)).toString(36);
}

const questionKeys = new WeakMap<object, string>();

/** It is part of `questionsKey`, so it must never change. A title or points decide no question. */
export function ownQuestionKey(own: OwnQuestion): string {
  if ('key' in own) return own.key;
  const { asks, entry, code, given, inputs, parameters, hasResult, tests, bugs } = own.question;
  const key =
    questionKeys.get(own.question) ??
    dataKey([asks, entry, code, given, inputs, parameters, hasResult, tests, bugs]);
  questionKeys.set(own.question, key);
  return `${own.language[0]}${key}`;
}

/** The questions, made from a teacher's functions, that an edition sets. */
export function ownQuestionsOf(
  questions: Questions & Partial<Pick<Assignment, 'own' | 'exercises'>>,
): readonly OwnQuestion[] {
  const { ownQuestions, own = [], exercises = [] } = questions;
  if (ownQuestions) return ownQuestions;
  return own.flatMap((lesson) =>
    lesson.parts.flatMap((question) => {
      if (question.kind !== 'question') return [];
      const id = exerciseIdOf(lesson, question.name);
      const isSet = exercises.some((one) => one.id === id);
      return isSet ? { id, language: lesson.language, question } : [];
    }),
  );
}

export function ownQuestionIn(questions: Questions, id: string): OwnQuestion | undefined {
  return ownQuestionsOf(questions).find((one) => one.id === id);
}

/** Leaves only the key of each question that `keeps` does not hold for, since a question shows its function. */
export function withholding<T extends Questions>(questions: T, keeps: (id: string) => boolean): T {
  if (!questions.ownQuestions) return questions;
  const ownQuestions = questions.ownQuestions.map((one) =>
    keeps(one.id) ? one : { id: one.id, key: ownQuestionKey(one) },
  );
  return { ...questions, ownQuestions };
}
