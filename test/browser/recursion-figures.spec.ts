import { expect, test } from './fixtures.ts';

// These figures must cost a lesson no script.
test.use({ javaScriptEnabled: false });

test('the sum has no answer until its innermost box is open', async ({ page }) => {
  await page.goto('lessons/first-recursion/');
  const boxes = page.locator('.fold > summary');
  for (let box = 0; box < 4; box++) await boxes.nth(box).press('Enter');
  await expect(boxes.first().getByText('waiting')).toBeVisible();
  await expect(page.getByText('4 + 6 = 10')).toBeHidden();

  await boxes.last().press('Enter');
  await expect(page.locator('.fold-result').filter({ visible: true })).toHaveText([
    '1 + 0 = 1',
    '2 + 1 = 3',
    '3 + 3 = 6',
    '4 + 6 = 10',
  ]);
});

test('the plan for four discs unfolds into the known moves', async ({ page }) => {
  await page.goto('lessons/hanoi-recursion/');
  for (const box of await page.locator('.fold > summary').all()) await box.click();
  const moves = 'AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC'.split(' ');
  await expect(page.locator('.plan-move').filter({ visible: true })).toHaveText(
    moves.map(([from, to], at) => new RegExp(`${from} → ${to}\\s*move ${at + 1}\\s*$`)),
  );
});

test('the stack in a cell of the maze is the way home from it', async ({ page }) => {
  await page.goto('lessons/maze-recursion/');
  const frames = page.locator('.way-home').getByRole('list', { name: 'call stack' }).locator('li');
  await expect(frames).toHaveCount(7);

  await page.getByRole('radio', { name: 'Call 7,' }).press('ArrowRight');
  await expect(frames.locator('code')).toHaveText([
    'explore(1, 1)',
    'explore(1, 0)',
    'explore(0, 0)',
  ]);
  await expect(frames.nth(1).getByRole('img', { name: 'right: no good' })).toBeVisible();
  await expect(frames.nth(1).getByRole('img', { name: 'down: being tried' })).toBeVisible();
});

test('the phrase book pairs a pop with a return', async ({ page }) => {
  await page.goto('lessons/arrows-recursion/');
  const phrase = page.locator('.phrase', { hasText: 'Back out of a dead end' });
  const lines = phrase.locator('.code-text').filter({ visible: true });
  await expect(lines.last()).toHaveText('stack.pop();');
  await phrase.locator('summary').click();
  await expect(lines.last()).toHaveText('return null;');
});
