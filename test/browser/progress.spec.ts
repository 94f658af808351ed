import { exerciseOn, passExercise, solved } from './answer-exercise.ts';
import { expect, hydrated, SWEEP, test } from './fixtures.ts';

const LESSON = 'lessons/maze-recursion/';
const FRAMES = 'maze-recursion/frames-alive';
const STUCK = 'maze-recursion/stuck';
const headingOf = (page, id) => exerciseOn(page, id).locator('.exercise-heading');

test('two tabs both keep their answers and ticks', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(LESSON);
  await other.goto(LESSON);
  await passExercise(other, STUCK);
  await page.bringToFront();
  await passExercise(page, FRAMES);
  await page.reload();
  await expect(headingOf(page, FRAMES)).toContainText('Done');
  await expect(headingOf(page, STUCK)).toContainText('Done');
  const { answer } = await solved(FRAMES);
  await expect(exerciseOn(page, FRAMES).getByRole('spinbutton')).toHaveValue(String(answer));
});

test('progress is saved to a file, erased, and opened again', SWEEP, async ({ page }) => {
  async function atHome() {
    await page.goto('');
    await page.getByRole('button', { name: 'Erase progress' }).scrollIntoViewIfNeeded();
    await hydrated(page);
  }
  await page.goto(LESSON);
  await passExercise(page, FRAMES);
  await atHome();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save progress to a file' }).click();
  const file = await (await saving).path();
  await page.getByRole('button', { name: 'Erase progress' }).click();
  await page.getByRole('button', { name: 'Erase it' }).click();
  expect(await page.evaluate(() => localStorage.getItem('stackbook:progress'))).toBeNull();
  await atHome();
  await page.getByRole('button', { name: 'Bring it back' }).click();
  await expect(page.getByText('The erased progress is back.')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('stackbook:progress'))).toContain(FRAMES);
  await page.getByRole('button', { name: 'Erase progress' }).click();
  await page.getByRole('button', { name: 'Erase it' }).click();
  await page.getByRole('button', { name: 'Delete it for good' }).click();
  await page.getByRole('button', { name: 'Delete it', exact: true }).click();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(FRAMES);

  const picker = page.getByLabel('Open a progress file');
  await picker.setInputFiles({
    name: 'notes.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('hi'),
  });
  await expect(page.getByText('notes.txt: This is not a Stackbook progress file.')).toBeVisible();
  await picker.setInputFiles(file);
  await expect(page.getByText('Exercises passed in the file: 1.')).toBeVisible();
  await page.goto(LESSON);
  await expect(headingOf(page, FRAMES)).toContainText('Done');
});

test('with storage full, exercises work and the page says that it is not saving', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto(LESSON);
  await passExercise(page, FRAMES);
  await expect(headingOf(page, FRAMES)).toContainText('Done');
  await expect(page.locator('#storage-not-saving')).toBeVisible();
});

test('progress that cannot be read is set aside, not overwritten', async ({ page }) => {
  const unreadable = '{"format":"stackbook-progress","version":99}';
  await page.addInitScript((text) => localStorage.setItem('stackbook:progress', text), unreadable);
  await page.goto(LESSON);
  await passExercise(page, FRAMES);
  await expect(page.locator('#storage-set-aside')).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(unreadable);
});
