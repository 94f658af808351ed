// Grades follow the teacher's copy of their own lessons. Nothing that a student could have written
// may stand in for it, whatever it says that it is.

import { InputError } from '../../common/input-error.ts';
import { itemsOf, type OwnLesson } from '../../problems/lesson.ts';
import type { Assignment, Questions } from '../assignment.ts';
import { differencesBetween } from '../differences.ts';
import { allQuestionsOf, nextEdition, remembering, withoutEarlier } from '../editions.ts';
import { namesSet, ownQuestionKey, ownQuestionsOf } from '../own-items.ts';
import { canGradeFrom, hasOwnMaterial, isFromStudents, studentsCopy } from '../own-material.ts';
import { messages } from './messages.ts';

/** Hidden tests are compared only between lessons that have their notebooks, so those are needed. */
export function isTeachersCopy(assignment: Assignment): boolean {
  return !assignment.isStudentsCopy && !isFromStudents(assignment) && canGradeFrom(assignment);
}

export function requireTeachersCopy(assignment: Assignment): void {
  if (!isTeachersCopy(assignment)) throw new InputError(messages.studentsCopy(assignment.title));
}

/** What a hand-in carries is a students' copy, even if it has left out all of the teacher's lessons. */
export function asCarried(copy: Assignment, teachers = copy): Assignment {
  const isOwn = hasOwnMaterial(copy) || hasOwnMaterial(teachers);
  return isOwn ? { ...studentsCopy(copy), isStudentsCopy: true } : copy;
}

/** Each question from a function is the teacher's own copy of it, or else is only named. */
export function withTeachersQuestions<T extends Questions>(teachers: Assignment, copy: T): T {
  const known = allQuestionsOf(teachers).flatMap(ownQuestionsOf);
  const ownQuestions = ownQuestionsOf(copy).map((one) => {
    const { id } = one;
    const key = ownQuestionKey(one);
    const isIt = (other: typeof one): boolean =>
      'question' in other && other.id === id && ownQuestionKey(other) === key;
    return known.find(isIt) ?? { id, key };
  });
  return ownQuestions.length > 0 ? { ...copy, ownQuestions } : copy;
}

/** Whether a lesson has every item that a copy sets of `given`, and asks the same questions. */
function isSourceOf(copy: Assignment, given: OwnLesson, lesson: OwnLesson): boolean {
  const named = { ...lesson, id: given.id };
  const own = copy.own?.map((one) => (one === given ? named : one));
  const kindIn = (one: OwnLesson, name: string): string | undefined =>
    itemsOf(one).find((item) => item.name === name)?.kind;
  return (
    lesson.language === given.language &&
    namesSet(copy, given).every((name) => kindIn(lesson, name) === kindIn(given, name)) &&
    !differencesBetween(copy, { ...copy, own }).includes('questions')
  );
}

/**
 * The teacher's copy again, from the students' file that they shared and the lessons behind it. Every
 * test is the lesson's. Tests that have changed since make it the next edition.
 */
export function withTeachersLessons(copy: Assignment, lessons: readonly OwnLesson[]): Assignment {
  const { isStudentsCopy: _, ownQuestions: __, ...terms } = withoutEarlier(copy);
  const own = terms.own?.map((given) => {
    // A lesson that is only to be read marks nothing, so it need not be given.
    const source = { title: given.title, language: given.language, cells: [] };
    if (namesSet(terms, given).length === 0) return { ...given, parts: [], source };
    const found = lessons.filter((lesson) => isSourceOf(terms, given, lesson));
    const lesson = found.find(({ title }) => title === given.title) ?? found.at(0);
    if (!lesson) throw new InputError(messages.noLessonFor(given.title));
    return { ...lesson, id: given.id };
  });
  const rebuilt = { ...terms, ...(own && { own }) };
  const earlier = (copy.earlier ?? []).map((one) => withTeachersQuestions(rebuilt, one));
  const teachers = remembering(rebuilt, earlier);
  const isEdited = differencesBetween(terms, teachers).includes('problems');
  // Dated just after the copy, so that a hand-in from a later edition is still noticed.
  return isEdited ? nextEdition(teachers, [terms], new Date(0)) : teachers;
}
