import { hashText } from '../common/random.ts';
import type { CourseLanguage } from '../languages/languages.ts';
import { ASSIGNMENT_LIMITS, type Assignment, languagesOf, type Questions } from './assignment.ts';
import { dataKey, ownQuestionIn, ownQuestionKey, ownQuestionsOf } from './own-items.ts';

// An edit makes a new edition of an assignment. The latest says which exercises count, for how
// many points and by when. It also remembers the questions of earlier editions, so that each
// answer can be marked against the question that its student was shown.

/** So many of the largest mazes still fit in an assignment's file. */
const MOST_REMEMBERED = 12;

// A maze makes a key costly, and a class asks for the same few again and again.
const settingsKeys = new WeakMap<Questions['custom'], string>();

export function settingsKey({ custom }: Questions): string {
  const known = settingsKeys.get(custom);
  if (known !== undefined) return known;
  const { discs, arrows, maze } = custom;
  const cells = maze && [maze.start, ...maze.exits].map(({ x, y }) => [x, y]);
  const parts = [discs, arrows, maze?.grid, cells, maze?.thinWalls ?? false];
  const key = hashText(JSON.stringify(parts)).toString(36);
  settingsKeys.set(custom, key);
  return key;
}

/** Empty where no question is made from a teacher's function. */
function ownQuestionsKey(questions: Questions): string {
  const keys = ownQuestionsOf(questions).map((one) => `${one.id} ${ownQuestionKey(one)}`);
  return keys.length > 0 ? ` ${dataKey(keys.sort())}` : '';
}

/** Names an edition's questions. Hand-ins hold it, so it must never change. It proves nothing. */
export function questionsKey(questions: Questions): string {
  const { language, anyLanguage } = questions;
  return `${language}${anyLanguage ? '+' : ''} ${settingsKey(questions)}${ownQuestionsKey(questions)}`;
}

/** The questions with a key, if the assignment has or had them. With no key, its present ones. */
export function findQuestions(assignment: Assignment, key?: string): Questions | undefined {
  if (key === undefined) return assignment;
  return allQuestionsOf(assignment).find((one) => questionsKey(one) === key);
}

/** Whether every question of the book's that `before` sets is one that `after` sets too. */
export function stillSets(after: Questions, before: Questions): boolean {
  const allowed = languagesOf(after);
  return (
    settingsKey(after) === settingsKey(before) &&
    languagesOf(before).every((language) => allowed.includes(language))
  );
}

/** Whether two editions both set a question from a teacher's function, and it is not the same. */
export function changesOwnQuestion(after: Questions, before: Questions, id: string): boolean {
  const [has, had] = [after, before].map((one) => ownQuestionIn(one, id));
  return has !== undefined && had !== undefined && ownQuestionKey(has) !== ownQuestionKey(had);
}

/** Only the questions. What is withheld from them is taken from `twin`, which has the same key. */
function questionsOf(questions: Questions, twin = questions): Questions {
  const { language, anyLanguage, custom } = questions;
  const ownQuestions = ownQuestionsOf(questions).map((one) =>
    'key' in one ? (ownQuestionIn(twin, one.id) ?? one) : one,
  );
  return {
    language,
    ...(anyLanguage && { anyLanguage }),
    custom,
    ...(ownQuestions.length > 0 && { ownQuestions }),
  };
}

export function withoutEarlier({ earlier: _, ...assignment }: Assignment): Assignment {
  return assignment;
}

/** Remembers more questions, ahead of those that it remembers already. */
export function remembering(
  assignment: Assignment,
  more: readonly Questions[],
  most: number = ASSIGNMENT_LIMITS.editions,
): Assignment {
  const byKey = new Map<string, Questions>();
  for (const one of [...more, ...(assignment.earlier ?? [])]) {
    const key = questionsKey(one);
    byKey.set(key, questionsOf(one, byKey.get(key)));
  }
  byKey.delete(questionsKey(assignment));
  const earlier = [...byKey.values()].slice(0, most);
  return { ...withoutEarlier(assignment), ...(earlier.length > 0 && { earlier }) };
}

/** Its present questions, and then all that it remembers. */
export function allQuestionsOf(assignment: Assignment): Questions[] {
  return [assignment, ...(assignment.earlier ?? [])];
}

/** The first of some questions that may be answered in a language. */
export function firstAllowing(
  questions: readonly Questions[],
  language: CourseLanguage,
): Questions | undefined {
  return questions.find((one) => languagesOf(one).includes(language));
}

const editTime = ({ editedAt }: Assignment): number => (editedAt ? Date.parse(editedAt) : 0);

/** False where that cannot be told: a version 1 assignment does not say when it was edited. */
export function isNewer(one: Assignment, other: Assignment): boolean {
  return editTime(one) > editTime(other);
}

/** The edition that an edit makes. It is newer than those that it replaces, whatever the clock. */
export function nextEdition(
  edited: Assignment,
  replaced: readonly Assignment[],
  now: Date,
): Assignment {
  const time = Math.max(now.getTime(), ...replaced.map((one) => editTime(one) + 1));
  const dated = { ...edited, editedAt: new Date(time).toISOString() };
  return remembering(dated, replaced.flatMap(allQuestionsOf), MOST_REMEMBERED);
}

/** Going back to an older edition is an edit too, so that students and gradebooks follow it. */
export function inPlaceOf(saved: Assignment, chosen: Assignment, now: Date): Assignment {
  if (chosen === saved) return saved;
  if (isNewer(chosen, saved)) return remembering(chosen, allQuestionsOf(saved));
  return nextEdition(chosen, [saved], now);
}

/** A student's copy, which the teacher has seen and accepted, less what they could not check. */
export function asAccepted(copy: Assignment, now: Date): Assignment {
  const { editedAt: _, ...undated } = withoutEarlier(copy);
  return editTime(copy) > now.getTime() ? undated : withoutEarlier(copy);
}

/** An edition with the same exercises, points and due date, and other questions. */
export function withQuestions(assignment: Assignment, questions: Questions): Assignment {
  const { editedAt: _, anyLanguage: __, ...terms } = withoutEarlier(assignment);
  return { ...terms, ...(terms.own && { ownQuestions: [] }), ...questions };
}

/** The first, unless another is known to be newer: an old link must not undo an edit. */
export function latestEdition(
  first: Assignment,
  ...others: readonly (Assignment | null | undefined)[]
): Assignment {
  return others.reduce<Assignment>((last, one) => (one && isNewer(one, last) ? one : last), first);
}
