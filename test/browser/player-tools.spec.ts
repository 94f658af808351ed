import { exerciseOn, giveAnswer, solved } from './answer-exercise.ts';
import { expect, expectAccessible, SWEEP, test, typeNumber } from './fixtures.ts';
import { button, figureOf, hidePanels, openLesson, savedPicture, slider } from './sharing-page.ts';

const HANOI = 'lessons/hanoi-recursion/';
const typeSize = (figure) =>
  figure
    .locator('.narration')
    .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));

test('panels are hidden by keyboard, and stay hidden for another input', async ({ page }) => {
  const figure = await openLesson(page, HANOI, 'three');
  await button(figure, 'Panels').press('Enter');
  await expect(figure.getByRole('checkbox')).toHaveCount(4);
  for (const key of ['Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(figure.locator('.stage .panel')).toHaveClass([/board/, /stack/, /code/]);
  await page.keyboard.press('Escape');
  await expect(figure.getByRole('checkbox')).toHaveCount(0);
  await expect(button(figure, 'Panels (1 hidden)')).toBeFocused();
  await typeNumber(figure.getByRole('spinbutton'), 2);
  await expect(figure.locator('.board li').first()).toHaveText(/: 2, 1$/);
  await expect(figure.locator('.panel-tree')).toHaveCount(0);
  await button(figure, 'Share').click();
  await expect(button(figure, 'Save board as picture')).toBeVisible();
  await expect(button(figure, 'Save tree as picture')).toHaveCount(0);
  await expectAccessible(page);
});

for (const isRefused of [false, true]) {
  test(`full screen is large and takes a clicker${isRefused ? ', where it is refused' : ''}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    if (isRefused) {
      await page.addInitScript(() => {
        Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('Not allowed'));
      });
    }
    const figure = await openLesson(page, HANOI, 'three');
    await button(figure, 'Full screen').focus();
    const [usual, scrolled] = [await typeSize(figure), await page.evaluate(() => scrollY)];
    await page.keyboard.press('Enter');
    await expect.poll(() => typeSize(figure)).toBeGreaterThan(usual * 1.7);
    await expect.poll(() => page.evaluate(() => !document.fullscreenElement)).toBe(isRefused);
    const box = await figure.locator('.player').boundingBox();
    expect(box).toEqual({ x: 0, y: 0, width: 1920, height: 1080 });
    await expect(button(figure, 'Step forward')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('heading')).toHaveCount(0);

    await page.evaluate(() => document.activeElement.blur());
    for (const key of ['PageDown', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await expect(slider(figure)).toHaveValue('3');
    await figure.getByLabel('Speed').press('PageUp');
    await expect(slider(figure)).toHaveValue('2');
    await expect(figure.getByLabel('Speed')).toHaveValue('1');
    await figure.getByRole('spinbutton').press('ArrowLeft');
    await button(figure, 'Edit').click();
    await figure.getByRole('textbox', { name: /^Code of/ }).press('PageDown');
    await expect(button(figure, 'Step forward')).toBeInViewport({ ratio: 1 });
    await button(figure, 'Close').click();
    await expect(slider(figure)).toHaveValue('2');

    await page.keyboard.press('Escape');
    await expect.poll(() => typeSize(figure)).toBe(usual);
    await expect(button(figure, 'Full screen')).toBeFocused();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeCloseTo(scrolled, -1);
    await expect(page.locator('[inert]')).toHaveCount(0);
  });
}

test('on a phone, two runs in lockstep fill the screen with their controls in view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 560 });
  const pair = await openLesson(page, 'lessons/arrows-recursion/', 'arrows/stack+arrows/recursive');
  await button(pair, 'Full screen').click();
  await expect(pair.locator('[data-projecting]')).toHaveClass(/lockstep/);
  for (const part of await pair.locator('.narration, .controls').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await page.keyboard.press('PageDown');
  await expect(slider(pair)).toHaveValue('1');
});

test(
  'HTML panels and the whole view are saved as pictures, in their own colours',
  SWEEP,
  async ({ page }) => {
    const refusals = [];
    page.on(
      'console',
      (message) => /Security Policy/.test(message.text()) && refusals.push(message.text()),
    );
    await openLesson(page, 'figures/', 'hanoi');
    const cases = [
      ['hanoi', 60, 'stack', ['--current-soft', '--waiting-soft', '--ink']],
      ['hanoi', 60, 'whole view', ['--wood', '--done-soft', '--waiting-soft', '--accent']],
      ['names', 5, 'variables', ['--accent', '--rule-strong', '--ink']],
      ['maze', 100, 'array', ['--accent', '--ink']],
    ];
    for (const [id, step, kind, colours] of cases) {
      const figure = figureOf(page, id);
      await slider(figure).fill(String(step));
      await slider(figure).click({ trial: true });
      await button(figure, 'Share').press('Enter');
      const { name, width, counts } = await savedPicture(page, kind, colours);
      expect(name).toMatch(new RegExp(`-${kind.replace(' ', '-')}.png$`));
      expect(width, kind).toBeGreaterThan(1000);
      expect(Math.min(...counts), kind).toBeGreaterThan(200);
    }
    expect(refusals).toEqual([]);
  },
);

test('a stack’s picture holds the frames that are scrolled out of sight', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const figure = await openLesson(page, HANOI, 'three');
  await slider(figure).fill('60');
  await hidePanels(figure, 'Tree');
  const body = figure.locator('.panel-stack .panel-body');
  expect(await body.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeGreaterThan(40);
  await button(figure, 'Share').click();
  const [current, waiting] = (
    await savedPicture(page, 'stack', ['--current-soft', '--waiting-soft'])
  ).counts;
  // One frame runs and four wait, so a picture that lacked one would be a quarter short.
  const [top, ...rest] = await body
    .locator('.frame')
    .evaluateAll((frames) => frames.map((frame) => frame.offsetHeight));
  expect(rest).toHaveLength(4);
  const share = waiting / current / (rest.reduce((sum, height) => sum + height) / top);
  expect(Math.abs(share - 1)).toBeLessThan(0.2);
});

test('an exercise’s player has panels, pictures and full screen, but no link', async ({ page }) => {
  const id = 'maze-recursion/frames-alive';
  await page.goto('lessons/maze-recursion/');
  const card = await exerciseOn(page, id);
  const { variant, answer } = await solved(id);
  await giveAnswer(card, variant, answer);
  await button(card, 'Watch it happen').click();
  await hidePanels(card, 'Code');
  await button(card, 'Full screen').click();
  await expect
    .poll(() => card.locator('.player').boundingBox())
    .toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await button(card, 'Save a picture').click();
  await expect(button(card, 'Save stack as picture')).toBeVisible();
  await expect(card.getByRole('button', { name: /^Copy/ })).toHaveCount(0);
});
