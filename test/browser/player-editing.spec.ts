import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import { openFigure } from './player-page.ts';

const hanoi = (body) => `import { moveDisc } from './pegs.ts';
export function moveTower(count, from, to, spare) {
  ${body}
}
export function solve(pegs) {
  moveTower(pegs[0].length, pegs[0], pegs[2], pegs[1]);
}`;

const SWAPPED = hanoi(`if (count === 0) return;
  moveTower(count - 1, from, to, spare);
  moveDisc(from, to);
  moveTower(count - 1, spare, to, from);`);

async function run(player, code) {
  await player.button('Edit').click();
  await player.editor.fill(code);
  await player.button('Run').click();
}

test('swapping two pegs is flagged at its move; the edit survives a reload, and resets', async ({
  page,
}) => {
  const player = await openFigure(page, 'hanoi');
  await run(player, SWAPPED);
  // Disc 1 goes to C and not to B, so the second move puts disc 2 on it.
  await expect(player.narration).toContainText('disc 2 is on disc 1');
  await expect(player.slider).toHaveAttribute('aria-valuetext', /move 2 of/);
  await expect(player.alert).toContainText('breaks the rules');
  await expectAccessible(page);

  await page.reload();
  await expect(player.narration).toContainText('disc 2 is on disc 1');
  await player.button('Reset').click();
  await player.button('Go to end').click();
  await expect(player.narration).toHaveText('Solved in 7 moves.');
  await player.button('Bring back my code').click();
  await expect(player.narration).toContainText('disc 2 is on disc 1');
});

test('a syntax error stays in the editor; endless recursion opens where it stopped', async ({
  page,
}) => {
  const player = await openFigure(page, 'hanoi');
  await run(player, hanoi('if (count === 0 return;'));
  await expect(player.root.locator('.editor-problem')).toBeVisible();
  await expect(player.alert).toBeVisible();

  await player.editor.fill(hanoi('moveTower(count - 1, from, spare, to);'));
  await player.button('Run').click();
  await expect(player.alert).toContainText('base case');
  await expect(player.panel('Call stack')).toContainText('1,000 frames');
  await expect(player.editor).toHaveCount(0);
});

test('markup in a value stays text', async ({ page }) => {
  const player = await openFigure(page, 'names');
  await run(player, "const a = ['<img src=x>'];\nconsole.log(a[0]);");
  await expect(player.panel('Code')).toContainText('<img src=x>');
  await player.button('Go to end').click();
  await expect(player.panel('Output')).toContainText('<img src=x>');
  await expect(player.root.locator('img')).toHaveCount(0);
});

test('edits and runs at 360 px, with half the height lost to a keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 320 });
  const player = await openFigure(page, 'hanoi');
  await player.button('Edit').click();
  await player.editor.fill(SWAPPED);
  await expect(player.root.locator('.cm-line').last()).toBeInViewport();
  await expect(player.button('Run')).toBeInViewport();
  await player.button('Run').click();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(player.narration).toContainText('disc 2 is on disc 1');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('reading and stepping start no worker, in Python either', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  page.on('worker', (worker) => fetched.push(`worker ${worker.url()}`));
  await page.goto('figures/?lang=python');
  const player = await openFigure(page, 'hanoi');
  await expect(player.panel('Code')).toContainText('def move_tower');
  await page.getByRole('link', { name: 'the move of the biggest disc' }).click();
  await expect(player.frames.first()).toContainText('count=3 source=A target=C');
  await expect(page.locator('.listing')).toContainText('def move_tower', { useInnerText: true });
  expect(fetched.filter((url) => /^worker|\.wasm|create-editor/.test(url))).toEqual([]);
});

test(
  'an edit takes a breakpoint along and ends a question; fast playing stops there',
  SWEEP,
  async ({ page }) => {
    const player = await openFigure(page, 'names');
    const program = `const list = [];
for (let i = 0; i < 40; i++) {
  if (i === 7) {
    list.push(i);
  }
}`;
    const answer = player.root.locator('.debug-answer');
    await run(player, program);
    await player.button('Breakpoint on line 4').click();
    await player.button('Go to end').click();
    await player.root.getByTitle(/^list: /).click();
    await expect(answer).toContainText('list[0] was given 7 by line 4');

    await run(player, `const other = [1];\n${program}`);
    await expect(player.button('Breakpoint on line 5')).toHaveAttribute('aria-pressed', 'true');
    await expect(player.button('Breakpoint on line 4')).toHaveAttribute('aria-pressed', 'false');
    await expect(answer).toContainText('Pick a line number');

    // Frames that come late, as on a slow device, must not let the timer tick again.
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
    });
    for (const speed of ['20', '200']) {
      await player.root.getByLabel('Speed').selectOption(speed);
      await player.slider.press('Home');
      await player.slider.press('Space');
      const current = player.panel('Code').locator('[aria-current]');
      await expect(player.button('Play')).toBeVisible();
      await expect(current).toContainText('list.push(i)');
    }
  },
);
