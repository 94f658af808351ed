// Steps for a teacher's own lessons: assigning one, and answering it as a student.

import { giveAnswer, verdictOf } from './answer-exercise.ts';
import { buttonNamed, upload } from './classroom.ts';
import { expect } from './fixtures.ts';

const ENGINE = { timeout: 90_000 };

export const ownLessons = (page) => page.getByRole('list', { name: 'Your own', exact: true });
export const checklist = (scope) =>
  scope.getByRole('navigation', { name: 'Lessons and exercises' });

/** On the Teach page, waits until the solutions of the chosen lessons have been run. */
export async function lessonsReady(page) {
  await expect(
    ownLessons(page)
      .getByRole('button', { name: /^Preview/ })
      .first(),
  ).toBeVisible(ENGINE);
  await expect(ownLessons(page).getByText('running its solutions')).toHaveCount(0, ENGINE);
}

/** On the Teach page, opens a lesson's file, which sets all of it. */
export async function chooseLessonFile(page, name, text) {
  await page.getByLabel('Open a lesson’s file').setInputFiles(upload(name, text));
  await lessonsReady(page);
}

/** Finishes the form, and gives the students' link. */
export async function makeLink(page) {
  await buttonNamed(page, 'Make the link').click();
  return page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
}

/** On the Teach page, opens an assignment's file. */
export async function openAssignmentFile(page, text) {
  const field = page.getByLabel('Open a file').last();
  if (!(await page.getByLabel('Or paste its link').isVisible()))
    await page.getByText('Open one from a file').click();
  await field.setInputFiles(upload('assignment.json', text));
}

/** Gives the exercise's card. */
export async function goToExercise(scope, title) {
  await checklist(scope)
    .getByRole('button', { name: new RegExp(`^${title}`) })
    .click();
  const card = scope.getByRole('group', { name: `Exercise: ${title}` });
  await expect(card).toBeVisible();
  return card;
}

/** Gives the verdict, once there is one. */
export async function answerProblem(scope, title, code) {
  const card = await goToExercise(scope, title);
  await giveAnswer(card, { task: { kind: 'code' } }, code);
  await expect(verdictOf(card)).toBeVisible(ENGINE);
  return verdictOf(card);
}

/** Types a written answer, and does not save it. Gives the card. */
export async function typeWritten(scope, title, text) {
  const card = await goToExercise(scope, title);
  await card.getByRole('textbox').fill(text);
  return card;
}
