import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';

const LESSON = 'lessons/hanoi-recursion/';
const choice = (page, name) =>
  page.getByRole('group', { name: 'Language of the code' }).getByRole('button', { name });
const word = (page, text) =>
  page.locator('main p code').filter({ hasText: text, visible: true }).first();

async function expectPython(page) {
  await expect(choice(page, 'Python')).toHaveAttribute('aria-pressed', 'true');
  await expect(word(page, 'move_tower')).toBeVisible();
  await expect(word(page, 'moveTower')).toBeHidden();
}

test('one switch changes listings and code words, and is remembered', async ({ page }) => {
  await page.goto(LESSON);
  await expect(word(page, 'moveTower')).toBeVisible();
  await choice(page, 'Python').press('Enter');
  await expectPython(page);
  await expect(page.locator('main')).toContainText('def move_tower', { useInnerText: true });
  await expect(page).toHaveURL(/\?lang=python$/);

  await page.goto(LESSON);
  await expectPython(page);
  await choice(page, 'TypeScript').click();
  await page.reload();
  await expect(word(page, 'moveTower')).toBeVisible();
});

test("a link sets the language before any of the page's scripts arrive", async ({ page }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(`${LESSON}?lang=python`);
  await expect(word(page, 'move_tower')).toBeVisible();
  await page.goto(`${LESSON}?lang=cobol`);
  await expect(word(page, 'move_tower')).toBeVisible();
});

test('where storage is blocked, links carry the choice', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto('c/hanoi/');
  await choice(page, 'Python').click();
  await page.locator('main a[href*="hanoi-recursion"]').click();
  await expectPython(page);
});

test('a lesson offers its puzzle in C, to read and to take away', async ({ page }) => {
  await page.goto(LESSON);
  await page.getByRole('link', { name: /Hanoi in C/ }).click();
  await expect(page.getByText('C does not run in the browser.')).toBeVisible();
  await expect(page.locator('.listing')).toContainText('static void move_tower');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download hanoi.c' }).click(),
  ]);
  expect(file.suggestedFilename()).toBe('hanoi.c');
  expect(readFileSync(await file.path())).toEqual(readFileSync('src/lib/puzzles/hanoi/c/hanoi.c'));
});
