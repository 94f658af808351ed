import { buttonNamed } from './classroom.ts';
import { expect, hydrated } from './fixtures.ts';

const CHECKING = { timeout: 120_000 };
const sheetOn = (page) => page.getByRole('region', { name: 'Students by assignments' });

/** `students` are `{ name, id }`. */
export async function giveRoster(page, students) {
  const card = page.getByRole('region', { name: 'Roster' });
  const text = ['Name,ID', ...students.map(({ name, id }) => `${name},${id}`)].join('\n');
  await card
    .locator('input[type=file]')
    .setInputFiles({ name: 'roster.csv', mimeType: '', buffer: Buffer.from(text) });
  await expect(card).toContainText(new RegExp(`${students.length} students? on the roster`));
}

/** Makes a class, with a roster if there are students, and stays on its page. */
export async function makeClass(page, name, students = []) {
  await page.goto('teach/classes/');
  await hydrated(page);
  await page.getByLabel('Name of the class').fill(name);
  await buttonNamed(page, 'Make the class').click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  if (students.length > 0) await giveRoster(page, students);
}

export async function openClass(page, name) {
  await page.goto('teach/classes/');
  await page.getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

/** Takes paths, or what `upload` gives. */
export const dropPile = (page, files) => page.getByLabel('Choose hand-ins').setInputFiles(files);

/** Waits until the class holds so many hand-ins, in all its assignments, and has checked them. */
export const pileChecked = (page, count) =>
  expect(page.getByText(new RegExp(`^${count} hand-ins? checked`))).toBeVisible(CHECKING);

export const classRow = (page, name) =>
  sheetOn(page)
    .getByRole('row')
    .filter({ has: buttonNamed(page, name) });

/**
 * The class's table, as `{ 'Student 01': { total: '9 of 15', isBehind: false, results: ['6', '3'] } }`.
 * Results are in the order of the due dates. Use it with `expect.poll`.
 */
export function classTotals(page) {
  return sheetOn(page).evaluate((sheet) =>
    Object.fromEntries(
      [...sheet.querySelectorAll('tbody tr')].map(
        ({ cells: [student, total, status, ...rest] }) => [
          student.querySelector('button').textContent,
          {
            total: total.querySelector('small')?.textContent ?? '',
            isBehind: status.textContent.startsWith('Behind'),
            results: rest.map((cell) => cell.textContent),
          },
        ],
      ),
    ),
  );
}
