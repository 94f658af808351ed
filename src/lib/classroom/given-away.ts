// What of a teacher's own code students can read, in sentences to show before anything is shared.

import { revealedProblems } from '../problems/copies.ts';
import { type Item, itemsOf, type OwnLesson } from '../problems/lesson.ts';
import type { Assignment } from './assignment.ts';
import { messages } from './messages.ts';
import { namesSet, ownItemOf } from './own-items.ts';

const words = messages.givenAway;

type Setting = Pick<Assignment, 'own' | 'exercises'>;

function byQuestions(setting: Setting, lesson: OwnLesson): string[] {
  const names = namesSet(setting, lesson);
  const isSet = ({ name }: Item): boolean => names.includes(name);
  const functions = new Set(
    itemsOf(lesson)
      .filter(isSet)
      .flatMap((item) => (item.kind === 'question' ? item.entry : [])),
  );
  // A problem that is not set here may be meant for another day, so it is named too.
  const revealed = revealedProblems(lesson).flatMap(({ problem, by }) => {
    const titles = by.filter(isSet).map(({ title }) => title);
    return titles.length > 0 ? words.solution(problem.title, titles, isSet(problem)) : [];
  });
  return functions.size > 0 ? [words.functions([...functions]), ...revealed] : [];
}

export function givenByQuestions(setting: Setting): string[] {
  return (setting.own ?? []).flatMap((lesson) => byQuestions(setting, lesson));
}

export function revealsSolution(setting: Setting): boolean {
  return setting.exercises.some(({ id }) => {
    const item = ownItemOf(setting, id)?.item;
    return item?.kind === 'question' && item.reveals.length > 0;
  });
}
