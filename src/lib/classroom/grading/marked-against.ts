import { isOwnId } from '../../problems/lesson.ts';
import type { Assignment } from '../assignment.ts';
import { questionsKey } from '../editions.ts';
import { dataKey, ownItemOf, ownQuestionIn } from '../own-items.ts';
import { testsKey } from '../own-material.ts';
import { questionsShown, type StudentsWork } from '../shown.ts';

// Tests can be long, and a class asks for the same few keys again and again.
const itemKeys = new WeakMap<Assignment, Map<string, string>>();

function itemKey(assignment: Assignment, id: string): string {
  const keys = itemKeys.get(assignment) ?? new Map<string, string>();
  itemKeys.set(assignment, keys);
  const item = ownItemOf(assignment, id)?.item;
  const key =
    keys.get(id) ?? (item?.kind === 'written' ? dataKey(item.starter) : testsKey(assignment, id));
  keys.set(id, key);
  return key;
}

/** Whether a student was shown a question from a function that the teacher's copy only names. */
export function lacksQuestion(assignment: Assignment, own: StudentsWork, id: string): boolean {
  const shown = ownQuestionIn(questionsShown(assignment, own, id) ?? assignment, id);
  return shown !== undefined && 'key' in shown;
}

/** All that the mark of an answer and its words depend on, besides the student's work. */
export function markedAgainst(assignment: Assignment, own: StudentsWork, id: string): string {
  const key = `${id} ${questionsKey(questionsShown(assignment, own, id) ?? assignment)}`;
  if (!isOwnId(id)) return key;
  const standIn = lacksQuestion(assignment, own, id) ? questionsKey(assignment) : '';
  return `${key} ${itemKey(assignment, id)} ${standIn}`;
}
