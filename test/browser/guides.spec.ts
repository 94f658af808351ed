import { questionOn } from './classroom.ts';
import { expect, SWEEP, test } from './fixtures.ts';

async function follow(page, lesson, cue) {
  await page.goto(`teach/guide/${lesson}/`);
  await page.getByRole('link', { name: cue }).click();
}

test('a cue opens its figure as it says, or its lab', SWEEP, async ({ page }) => {
  await follow(page, 'hanoi-array', 'The last player with four discs.');
  const player = page.getByRole('group', { name: 'A controller that takes turns' });
  await expect(player.getByLabel('Discs', { exact: true })).toHaveValue('4');
  await expect(player).toBeInViewport();

  await follow(page, 'hanoi-stack', /^The peg beside its array/);
  await expect(page.getByRole('radio', { name: 'pop()' })).toBeChecked();
  await expect(page.getByText('Nothing is rubbed out.')).toBeInViewport();

  await follow(page, 'counting-calls', /^The tower of 64 discs/);
  await expect(page.getByRole('main')).toContainText('18,446,744,073,709,551,615');
});

test(
  'a guide’s answer is right in its lesson, and code follows the language',
  SWEEP,
  async ({ page }) => {
    await page.goto('teach/guide/counting-calls/');
    const shown = page.locator('.guide-answer [data-in]:visible');
    await expect(shown.locator('pre').last()).toContainText('function ');
    await page.getByRole('button', { name: 'Python', exact: true }).click();
    await expect(shown.locator('pre').last()).toContainText('def ');

    const isNumber = page.locator('.guide-key:visible', { hasText: /^\d+$/ });
    const section = page.locator('.guide-answer', { has: isNumber }).first();
    const answer = await section.locator('.guide-key:visible').innerText();
    await section.getByRole('link').click();
    const card = questionOn(page.locator(':target'));
    await card.getByRole('spinbutton').fill(answer);
    await card.getByRole('button', { name: 'Check' }).click();
    await expect(card).toContainText('Right.');
  },
);
