// What of a teacher's own code students can read, in sentences to show before anything is shared.

import { itemsOf, type OwnLesson } from '../problems/lesson.ts';
import type { Assignment } from './assignment.ts';
import { messages } from './messages.ts';
import { namesSet, ownItemOf } from './own-items.ts';

const words = messages.givenAway;

type Setting = Pick<Assignment, 'own' | 'exercises'>;

function byQuestions(setting: Setting, lesson: OwnLesson): string[] {
  const names = namesSet(setting, lesson);
  const items = itemsOf(lesson);
  const questions = items
    .filter((item) => item.kind === 'question')
    .filter(({ name }) => names.includes(name));
  const functions = new Set(questions.map(({ entry }) => entry));
  const revealed = items.flatMap(({ name, title }) => {
    const by = questions.filter(({ reveals }) => reveals.includes(name)).map((one) => one.title);
    return by.length > 0 ? words.solution(title, by, names.includes(name)) : [];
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
