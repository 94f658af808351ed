import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import {
  begin,
  button,
  cell,
  code,
  enter,
  printed,
  run,
  title,
  verdict,
  visit,
  write,
} from './notebook-page.ts';

test('a first visit steps a real run, and loads no editor, parser or sandbox', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().split('/').pop()));
  const heavy = () =>
    fetched.filter((name) => /create-editor|parse|markdown|wasm|worker/.test(name));
  await visit(page);
  await button(page, 'Go to end').click();
  await expect(printed(page, 1)).toHaveText('5');
  await expect(verdict(page, 1)).toContainText('with 9 calls');
  expect(heavy()).toEqual([]);
  await expectAccessible(page);

  await enter(page, 1);
  expect(heavy().join()).toContain('create-editor');
});

test('a cell runs those above it afresh, and an old result says that it is old', async ({
  page,
}) => {
  await begin(page, 'const seen = [1];', 'seen.push(2);\nconsole.log(seen.length);');
  await run(page, 2);
  await expect(printed(page, 2)).toHaveText('2');
  await run(page, 2);
  await expect(verdict(page, 2)).toContainText('Finished');
  await expect(printed(page, 2)).toHaveText('2');

  await write(page, 1, 'const seen = [1, 1, 1];');
  await expect(verdict(page, 2)).toContainText('Out of date');
  await button(page, 'Run all').click();
  await expect(printed(page, 2)).toHaveText('4');
});

test('cells move, and come back after a delete, by keys alone', async ({ page }) => {
  await begin(page, 'one', 'two', 'three');
  await button(page, 'Move Cell 1 down').press('Enter');
  await page.keyboard.press('Enter');
  await expect(code(page, 3)).toHaveText('one');
  await button(page, 'Delete Cell 1').press('Enter');
  await expect(code(page, 1)).toHaveText('three');
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(code(page, 1)).toHaveValue('two');
  await expect(button(page, 'Delete Cell 1')).toBeFocused();
});

test('a syntax error is underlined in its own cell, until it is edited', async ({ page }) => {
  await begin(page, 'let a = 1;\nlet b = 2;', 'a++;\nlet c = a oops;');
  await page.keyboard.press('Control+Enter');
  await expect(verdict(page, 2)).toContainText('Error in Cell 2, line 2');
  await expect(cell(page, 2).locator('.editor-problem')).toHaveText('oops');
  await expectAccessible(page);
  await page.keyboard.type(' ');
  await expect(page.locator('.editor-problem')).toHaveCount(0);
});

test('a pasted function takes arrays and strings from its fields', async ({ page }) => {
  await begin(
    page,
    'function join(items, glue) {\n  if (items.length === 1) return items[0];\n  return items[0] + glue + join(items.slice(1), glue);\n}',
  );
  await page.getByLabel('items', { exact: true }).fill('["a", "b", "c"]');
  await page.getByLabel('glue', { exact: true }).fill('“+”');
  await page.keyboard.press('Enter');
  await expect(verdict(page, 1)).toContainText(/3 calls.*It returned .a\+b\+c./);
  await button(page, 'Go to end').click();
  await expect(page.getByLabel(/tree/i).first()).toContainText(/\[.a., .b., .c.\]/);
});

test('a board attached to a variable flags an illegal move', async ({ page }) => {
  await begin(
    page,
    "import { startPegs } from 'stackbook/hanoi';\nconst tower = startPegs(2);\ntower[1].push(tower[0].pop());\ntower[1].push(tower[0].pop());",
  );
  await page.getByRole('combobox', { name: 'Board' }).selectOption('Hanoi');
  await expect(page.getByRole('combobox', { name: 'Variable' })).toHaveValue('tower');
  await run(page, 1);
  await expect(cell(page, 1).getByRole('alert')).toContainText(/rule/);
});

test('a starter follows the language, and runs in Python', SWEEP, async ({ page }) => {
  test.slow();
  await visit(page);
  await page.getByRole('link', { name: /^Fibonacci/ }).click();
  await expect(title(page)).toHaveValue(/^Fibonacci/);
  await page.getByLabel('Language of this notebook').selectOption('Python');
  await expect(code(page, 1)).toHaveValue(/^def fib/);
  await run(page, 2);
  await expect(cell(page, 2)).toContainText('6 MB');
  await expect(verdict(page, 2)).toContainText('with 11 calls', { timeout: 60_000 });
  await expect(printed(page, 2)).toHaveText('8');
});

test('the editor is never a keyboard trap', async ({ page }) => {
  await begin(page, 'x');
  await page.keyboard.press('Home');
  await page.keyboard.press('Tab');
  expect(await code(page, 1).textContent()).toBe('  x');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Run')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(code(page, 1)).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(button(page, 'Delete Cell 1')).toBeFocused();
});

test('typing goes on when the editor cannot load', async ({ page }) => {
  await page.route(/create-editor/, (route) => route.abort());
  await visit(page, 'notebook/#new');
  await expect(title(page)).toHaveValue('');
  await code(page, 1).fill('console.log(6 * 7)');
  await expect(cell(page, 1).getByRole('alert')).toContainText('the editor');
  await run(page, 1);
  await expect(printed(page, 1)).toHaveText('42');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('edits and runs with half the height lost to a keyboard', async ({ page }) => {
    await begin(page, `${'// room\n'.repeat(30)}console.log`);
    await page.setViewportSize({ width: 360, height: 320 });
    await button(page, '(').tap();
    await page.keyboard.insertText('‘');
    await page.keyboard.type('hi');
    await expect(code(page, 1)).toBeFocused();
    await expect(page.locator('.cm-activeLine')).toHaveText("console.log('hi')");
    for (const part of [page.locator('.cm-activeLine'), button(page, '('), button(page, 'Run')]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }
    await button(page, 'Run').tap();
    await expect(printed(page, 1)).toHaveText('hi');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});

test('a breakpoint outlives "Hide the steps", and follows its line', SWEEP, async ({ page }) => {
  const source = 'const list = [];\nlist.push(1);\nconsole.log(list);';
  const isSet = (line) =>
    expect(button(page, `Breakpoint on line ${line}`)).toHaveAttribute('aria-pressed', 'true');
  await begin(page, source);
  await run(page, 1);
  await button(page, 'Breakpoint on line 2').click();
  await button(page, 'Hide the steps').click();
  await button(page, 'Show the steps').click();
  await isSet(2);

  await button(page, 'Hide the steps').click();
  await write(page, 1, `const size = 1;\n${source}`);
  await run(page, 1);
  await button(page, 'Show the steps').click();
  await isSet(3);
});
