import { expect, expectAccessible, test } from './fixtures.ts';

test('search finds a lesson by its prose, by keys alone', async ({ page, siteUrl }) => {
  await page.goto('');
  await page.getByRole('button', { name: 'Search' }).focus();
  await page.keyboard.press('Enter');
  await page.keyboard.type('underflow');
  const dialog = page.getByRole('dialog', { name: 'Search' });
  const lesson = dialog.locator('a[href*="lessons/hanoi-stack/"]').first();
  await expect(lesson.locator('mark').first()).toContainText(/underflow/i);
  await expectAccessible(page);
  await lesson.press('Enter');
  await expect(page).toHaveURL(new RegExp(`^${siteUrl}lessons/hanoi-stack/`));
});

test('a failed search says so, and can be tried again', async ({ page }) => {
  await page.route('**/pagefind.js', (route) => route.abort());
  await page.goto('glossary/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('zzzzqq <b>');
  const status = page.getByRole('dialog').getByRole('status');
  await expect(status).toContainText('Could not load the search');
  await page.keyboard.press('Enter');
  await expect(status).toHaveText('Nothing found for “zzzzqq <b>”.');
});

test('a term explains itself in place, and links to the glossary', async ({ page }) => {
  await page.goto('lessons/first-recursion/');
  await page.getByRole('button', { name: 'base case', exact: true }).first().click();
  const meaning = page.getByRole('note').filter({ hasText: 'without calling itself' });
  await expect(meaning).toBeInViewport({ ratio: 1 });
  await meaning.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'base case' })).toBeInViewport();
});
