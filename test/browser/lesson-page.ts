// Writing a teacher's lesson through the notebook page.

import { expect } from './fixtures.ts';
import { button, cell, title, visit, write } from './notebook-page.ts';

/** Python may have to download, and every wrong version is run. */
export const CHECKED = { timeout: 90_000 };

export const lessonBar = (page) =>
  page.getByRole('region', { name: 'Teacher’s copy', exact: true }).first();

/** What stands below the problem or question in this code cell. */
export const preview = (page, number) =>
  page.getByRole('region', { name: `Preview of Cell ${number}`, exact: true });

export async function expectReady(page) {
  await expect(lessonBar(page).getByRole('status')).toContainText('Ready:', CHECKED);
}

/** A new notebook with the teacher's controls, and no cell. `language` is a name, as "Python". */
export async function beginLesson(page, name, language) {
  await visit(page, 'notebook/#new');
  await expect(title(page)).toHaveValue('');
  await title(page).fill(name);
  await page.getByLabel('Language of this notebook').selectOption({ label: language });
  await button(page, 'Delete Cell 1').click();
  await button(page, 'For teachers…').click();
}

const codeCellCount = (page) => page.getByRole('group', { name: /^Cell \d+$/ }).count();

/** Adds a problem at the end, and gives the number of its solution's cell. */
export async function writeProblem(page, { prompt, solution, tests, points, mustRecurse }) {
  const number = (await codeCellCount(page)) + 1;
  await page.locator('[data-last="true"]').getByRole('button', { name: 'Add problem' }).click();
  await page.keyboard.insertText(prompt);
  await page.keyboard.press('Escape');
  await write(page, number, solution);
  if (points !== undefined) await cell(page, number).getByLabel('Points').fill(String(points));
  if (mustRecurse) await cell(page, number).getByLabel('Recursion is required').check();
  await write(page, number + 1, tests);
  await expectReady(page);
  return number;
}

/** `kind` is a button's words, as "Predict the result". Gives the number of the question's cell. */
export async function addQuestion(page, functionName, kind, inputs) {
  const maker = page.getByRole('group', { name: `Make a question from ${functionName}` });
  await button(maker, kind).click();
  const added = page.locator('[data-role="question"]:has(.cm-focused)');
  const number = Number((await added.getAttribute('aria-label')).replace('Cell ', ''));
  if (inputs !== undefined) await write(page, number, inputs);
  await expectReady(page);
  return number;
}

/** Goes on to the Teach page, and gives the id under which the lesson is stored. */
export async function assignLesson(page) {
  const id = page.url().split('#saved=')[1];
  await button(lessonBar(page), 'Assign').click();
  await page.waitForURL(/\/teach\//);
  return id;
}
