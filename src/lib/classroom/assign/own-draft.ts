// A teacher's own lessons in the form: choosing one, and following its notebook.

import { lessonOf } from '../../exercises/catalogue.ts';
import { toPortable } from '../../notebook/format.ts';
import type { Notebook } from '../../notebook/notebook.ts';
import { exerciseIdOf, itemsOf, type OwnLesson, slugOf } from '../../problems/lesson.ts';
import { roleOf } from '../../problems/roles.ts';
import { ASSIGNMENT_LIMITS } from '../assignment.ts';
import { dataKey, ownItemOf, ownLessonOf } from '../own-items.ts';
import { type Draft, withExercise, withLesson } from './draft.ts';
import { ownOutline } from './own-outline.ts';

/** The same for notebooks that say the same. */
export const contentKey = (notebook: Notebook): string => dataKey(toPortable(notebook));

/** Whether a lesson was made from this notebook. To fix the names that its items had anyway is no change. */
export function isMadeFrom(lesson: OwnLesson, notebook: Notebook): boolean {
  const { source } = lesson;
  if (!source) return false;
  const names = itemsOf(lesson).map(({ name }) => name);
  const cells = notebook.cells.map((cell, at) => {
    const was = source.cells.at(at);
    const isFixed =
      was && !was.name && names.includes(cell.name ?? '') && cell.role === roleOf(was);
    return isFixed ? { ...cell, name: undefined, role: was.role } : cell;
  });
  return contentKey({ ...notebook, cells }) === contentKey(source);
}

export function chosenLessons({ own = [], lessons }: Draft): OwnLesson[] {
  return own.filter((lesson) => lessons.includes(slugOf(lesson)));
}

/** Whether the draft sets something that this version of a lesson does not have. */
export function wouldLose({ points }: Draft, lesson: OwnLesson): boolean {
  return Object.keys(points).some(
    (id) => lessonOf(id) === slugOf(lesson) && !ownItemOf({ own: [lesson] }, id),
  );
}

/**
 * Puts a lesson on offer, in place of any other version of it. What is chosen stays chosen if it is
 * still there, and its points follow the lesson's unless they were changed in the form.
 */
export function withOwnLesson(draft: Draft, lesson: OwnLesson): Draft {
  const { own = [] } = draft;
  const slug = slugOf(lesson);
  const old = ownLessonOf(draft, slug);
  if (old === lesson) return draft;
  const others = Object.entries(draft.points).filter(([id]) => lessonOf(id) !== slug);
  let next: Draft = {
    ...draft,
    own: old ? own.map((one) => (one === old ? lesson : one)) : [...own, lesson],
    points: Object.fromEntries(others),
  };
  for (const { name, points } of itemsOf(lesson)) {
    const id = exerciseIdOf(lesson, name);
    if (!(id in draft.points)) continue;
    const follows = draft.points[id] === String(ownItemOf(draft, id)?.item.points);
    next = withExercise(next, id, follows ? String(points) : draft.points[id]);
  }
  return next;
}

/** Sets all of a lesson. An assignment with no title yet takes the lesson's. */
export function withOwnChosen(draft: Draft, lesson: OwnLesson): Draft {
  const title = draft.title || lesson.title.slice(0, ASSIGNMENT_LIMITS.title);
  return { ...withLesson(withOwnLesson(draft, lesson), ownOutline(lesson), true), title };
}
