import { buttonNamed } from './classroom.ts';
import { expect, hydrated } from './fixtures.ts';

export async function openGradePage(page) {
  await page.goto('teach/grade/');
  await hydrated(page);
}

export const gradeRow = (page, name) =>
  page
    .getByRole('region', { name: 'Students by exercises' })
    .getByRole('row')
    .filter({ has: buttonNamed(page, name) });

export const gradeTotal = (page, name) => gradeRow(page, name).getByRole('cell').nth(1);

/** Answers “Grading needs the teacher’s file” with a path, or what `upload` gives. */
export const giveTeachersFile = (page, file) =>
  page.getByRole('dialog').getByLabel('Choose the teacher’s file').setInputFiles(file);

/** Marks the waiting answers by keys alone. Each mark is `[name, points, comment]`, in turn. */
export async function markWritten(page, marks) {
  await page
    .getByRole('button', { name: /^Mark them/ })
    .first()
    .press('Enter');
  const dialog = page.getByRole('dialog');
  for (const [name, points, comment] of marks) {
    await expect(dialog.getByRole('heading', { name })).toBeVisible();
    await expect(dialog.getByLabel(/^Points/)).toBeFocused();
    await page.keyboard.type(`${points}`);
    if (comment) {
      await page.keyboard.press('Tab');
      await page.keyboard.type(comment);
    }
    await page.keyboard.press('Enter');
  }
  await expect(dialog).toContainText('Every written answer is marked.');
  await page.keyboard.press('Escape');
}
