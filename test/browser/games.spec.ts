import { expect, expectAccessible, hydrated, test } from './fixtures.ts';

// Worked out by hand: the cells whose arrows move, and a shortest way through the book's maze.
const ARROW_MOVES = [2, 4, 5, 3, 1, 0, 2, 4, 6, 5, 3, 1, 2, 4, 3];
const HANOI_MOVES = ['AC', 'AB', 'CB', 'AC', 'BA', 'BC', 'AC'];
const MAZE_KEYS = 'dsssssdssssddddddd';
const DIRECTION = { s: 'down', d: 'right' };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, index) => page.getByRole('button', { name: `Cell ${index}:` });
const note = (page) => page.locator('.game-note:visible');

async function open(page, path) {
  await page.goto(path);
  await hydrated(page);
}

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab');
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error('Tab never reached it.');
}

test.describe('by keys alone', () => {
  test('Hanoi is won', async ({ page }) => {
    await open(page, 'lab/hanoi/');
    await tabTo(page, button(page, 'Peg A'));
    await page.keyboard.type(HANOI_MOVES.join('').toLowerCase());
    await expect(note(page)).toHaveText('Solved in 7 moves, the fewest possible.');
  });

  test('the arrows are won', async ({ page }) => {
    await open(page, 'lab/arrows/');
    await tabTo(page, cell(page, 3));
    let at = 3;
    for (const move of ARROW_MOVES) {
      for (; at !== move; at += Math.sign(move - at))
        await page.keyboard.press(move > at ? 'ArrowDown' : 'ArrowUp');
      await page.keyboard.press('Enter');
    }
    await expect(note(page)).toHaveText('Solved in 15 moves, the fewest possible.');
  });

  test('the maze is won, with WASD and the arrow keys', async ({ page }) => {
    await open(page, './');
    await tabTo(page, button(page, 'Maze'));
    await page.keyboard.press('Enter');
    await tabTo(page, page.getByRole('application'));
    await page.keyboard.press('ArrowUp');
    await expect(note(page)).toContainText('edge of the maze');
    await page.keyboard.type(MAZE_KEYS.slice(0, -1));
    await page.keyboard.press('ArrowRight');
    await expect(note(page)).toHaveText('Solved in 18 moves, the fewest possible.');
  });
});

test.describe('by taps alone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('Hanoi is won', async ({ page }) => {
    await open(page, 'lab/hanoi/');
    for (const peg of HANOI_MOVES.join('')) await button(page, `Peg ${peg}`).tap();
    await expect(note(page)).toContainText('Solved in 7 moves');
  });

  test('the arrows are won', async ({ page }) => {
    await open(page, 'lab/arrows/');
    for (const move of ARROW_MOVES) await cell(page, move).tap();
    await expect(note(page)).toContainText('Solved in 15 moves');
  });

  test('the maze is won', async ({ page }) => {
    await open(page, './');
    await button(page, 'Maze').tap();
    for (const key of MAZE_KEYS) await button(page, `Go ${DIRECTION[key]}`).tap();
    await expect(note(page)).toContainText('Solved in 18 moves');
  });
});

test('a dragged disc moves, an illegal move names its rule, and undo is a stack', async ({
  page,
}) => {
  await open(page, 'lab/hanoi/');
  await button(page, 'Peg A').dragTo(button(page, 'Peg B'));
  await button(page, 'Peg A').dragTo(button(page, 'Peg B'));
  await expect(note(page)).toContainText('A larger disc never goes on a smaller one.');
  await expectAccessible(page);
  await button(page, 'Peg A').dragTo(button(page, 'Peg C'));
  const stack = page.getByRole('list', { name: 'The undo stack' }).getByRole('listitem');
  const rows = page.getByRole('table', { name: 'The array' }).getByRole('row');
  await expect(stack).toHaveText(['2 Disc 2 from A to C', '1 Disc 1 from A to B']);
  await expect(rows).toHaveText(['012', 'A3', 'B1', 'C2']);
  await button(page, 'Undo').click();
  await expect(stack).toHaveText(['1 Disc 1 from A to B']);
  await expect(rows).toHaveText(['012', 'A32', 'B1', 'C']);
  await button(page, 'Hint').click();
  await expect(note(page)).toHaveText('Move disc 1 from B to C.');
});

test('the arrows say that a position is lost, and at which move', async ({ page }) => {
  await open(page, 'lab/arrows/');
  await cell(page, 1).click();
  await expect(note(page)).toContainText('only over an arrow that points the other way');
  for (const move of [2, 1, 0]) await cell(page, move).click();
  await expect(note(page)).toContainText('Dead end: no arrow can move. It was lost at move 2');
  await button(page, 'Undo').click();
  await expect(note(page)).toContainText('cannot be won');
  await button(page, 'Undo').click();
  await expect(note(page)).toContainText('Undone');
});
