import { readFileSync } from 'node:fs';
import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import * as notebook from './notebook-page.ts';
import { visitOtherSite } from './other-site.ts';
import { editor, inputField, language, paste, patiently, transcript, visit } from './run-page.ts';
import { button, copied, hidePanels, slider } from './sharing-page.ts';

const SUM = `function sum(n) {
  return n === 0 ? 0 : n + sum(n - 1);
}
console.log(sum(4));`;
const OWN = "const own = 'my own work';\nconsole.log(own);";

const stack = (scope) => scope.getByRole('group', { name: 'Call stack', exact: true });
const tree = (scope) => scope.getByRole('group', { name: 'Recursion tree', exact: true });

test("an embed opens at its step, with its panels, inside another site's frame", async ({
  page,
}) => {
  await visit(page);
  await paste(page, SUM);
  await slider(page).fill('5');
  await expect(tree(page)).toBeVisible();
  await hidePanels(page, 'Tree');
  const embed = await copied(page, 'embed code');

  const frame = await visitOtherSite(page, embed);
  await expect(slider(frame)).toHaveValue('5');
  // Step 5 is the third call: sum(4), sum(3) and sum(2) each take a call and a line.
  await expect(stack(frame)).toContainText('3 frames');
  await expect(frame.locator('.cm-line.line-waiting')).toContainText('return n === 0');
  await expect(tree(frame)).toHaveCount(0);
  await expect(frame.getByRole('navigation')).toBeHidden();
  await expect(frame.getByText('10', { exact: true })).toBeHidden();
  await button(frame, 'Go to end').click();
  await expect(transcript(frame)).toHaveText('10');
  expect(await frame.locator('html').evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
});

test(
  "a link leaves the reader's program alone, even when it is edited",
  SWEEP,
  async ({ page }) => {
    await visit(page);
    await paste(page, SUM);
    await slider(page).fill('3');
    const link = await copied(page);
    await paste(page, OWN);
    await expect(transcript(page)).toHaveText('my own work');

    await page.goto(link);
    await expect(slider(page)).toHaveValue('3');
    await page.goto(link.replace('step=3', 'step=6'));
    await expect(slider(page)).toHaveValue('6');
    await page.goto('run/');
    await expect(transcript(page)).toHaveText('my own work');

    await page.goto(link);
    await expect(slider(page)).toHaveValue('3');
    await editor(page).press('ControlOrMeta+End');
    await page.keyboard.type(' // mine');
    await page.reload();
    await expect(editor(page)).toContainText('// mine');
    await button(page, 'Earlier programs').click();
    await expect(page.getByRole('dialog')).toContainText('my own work');
  },
);

test('a damaged link says so', async ({ page }) => {
  await visit(page, 'run/#shared=AAAAAAAAAAAA&step=2');
  await expect(page.getByRole('alert')).toContainText('link');
});

test("Python Tutor's links open, by their fragment or pasted", async ({ page }) => {
  const code = encodeURIComponent('name = input("Who? ")\nprint("Hello", name)');
  const lines = encodeURIComponent('["Ada"]');
  await visit(
    page,
    `run/#code=${code}&cumulative=false&curInstr=1&py=311&rawInputLstJSON=${lines}`,
  );
  await expect(transcript(page)).toHaveText('Who? Ada Hello Ada', patiently);
  await expect(language(page)).toHaveValue('python');

  const tutor = 'https://pythontutor.com/render.html#code=';
  await paste(page, `${tutor}${encodeURIComponent(SUM)}&py=js&rawInputLstJSON=%5B%5D`);
  await expect(transcript(page)).toHaveText('10');
  await paste(page, `${tutor}${encodeURIComponent('class A {}')}&py=java`);
  await expect(page.getByRole('alert')).toContainText('Java');
  await expect(editor(page)).toContainText('function sum');
});

test(
  "a link to a cell's step runs at once, and its embed shows that cell alone",
  SWEEP,
  async ({ page }) => {
    const [declaration] = SUM.split('\nconsole');
    await notebook.begin(page, declaration, 'console.log(sum(2));', 'console.log(0);');
    await notebook.run(page, 2);
    await slider(page).fill('2');
    await expect(page.locator('.panel-code [aria-current]')).toContainText('return n === 0');
    const embed = await copied(notebook.cell(page, 2), 'embed code');

    await page.goto(await copied(notebook.cell(page, 2)));
    await expect(page.getByText('Shared with you')).toBeVisible();
    await expect(slider(notebook.cell(page, 2))).toHaveValue('2');
    await expect(button(page, 'Step forward')).toBeInViewport();
    await expectAccessible(page);

    const frame = await visitOtherSite(page, embed);
    await expect(slider(frame)).toHaveValue('2');
    await expect(notebook.cell(frame, 3)).toBeHidden();
    await expect(notebook.title(frame)).toBeHidden();
    await notebook.code(frame, 2).press('End');
    await page.keyboard.type(' // changed');
    await expect(notebook.verdict(frame, 2)).toContainText('Out of date');
    await expect(notebook.cell(frame, 3)).toBeHidden();
  },
);

test("full screen holds the code too, and takes a clicker's keys", async ({ page }) => {
  const size = () =>
    editor(page).evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  await visit(page);
  await paste(page, SUM);
  await expect(slider(page)).toHaveValue('0');
  const usual = await size();
  await button(page, 'Full screen').click();
  await expect.poll(size).toBeGreaterThan(usual * 1.2);
  await page.keyboard.press('PageDown');
  await expect(slider(page)).toHaveValue('1');
  await expect(page.locator('.cm-line.line-current')).toBeInViewport();
  await editor(page).click();
  await page.keyboard.press('PageDown');
  await expect(slider(page)).toHaveValue('2');
  await hidePanels(page, 'Code');
  await expect(editor(page)).toBeHidden();
});

test('the frozen link opens whole', async ({ page }) => {
  await visit(page, `run/${readFileSync('test/formats/run-link-v2.txt', 'utf8').trim()}`);
  await expect(transcript(page)).toHaveText('Discs? 3 7');
  await expect(slider(page)).toHaveValue('5');
  await expect(stack(page)).toBeVisible();
  await expect(tree(page)).toHaveCount(0);
});

test("in Python Tutor's usual frame, code and picture fit, and the page around is left alone", async ({
  page,
  baseURL,
}) => {
  const code = encodeURIComponent(`${SUM}\nprompt('More?');`);
  const frame = await visitOtherSite(
    page,
    `<input autofocus><p style="height:2500px"></p><iframe width="800" height="500" src="${baseURL}run/#code=${code}&py=js"></iframe>`,
  );
  await expect(inputField(frame)).toBeVisible();
  await expect(page.getByRole('textbox')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.locator('iframe').scrollIntoViewIfNeeded();
  await slider(frame).fill('3');
  await expect(frame.getByRole('navigation')).toBeHidden();
  const parts = ['.cm-line.line-current', '.frame', '.narration', '.controls'];
  for (const part of parts)
    await expect(frame.locator(part).first()).toBeInViewport({ ratio: 0.95 });
});

test('one of our own links opens when it is pasted', SWEEP, async ({ page }) => {
  await visit(page);
  await paste(page, SUM);
  await slider(page).fill('3');
  const link = await copied(page);
  await paste(page, OWN);
  await expect(transcript(page)).toHaveText('my own work');
  await paste(page, link);
  await expect(editor(page)).toContainText('function sum');
  await expect(slider(page)).toHaveValue('3');
});

test('full screen on a phone keeps the buttons in view', SWEEP, async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page);
  await paste(page, SUM);
  await button(page, 'Full screen').click();
  await expect(page.locator('[data-projecting]')).toBeVisible();
  await expect(button(page, 'Step forward')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.cm-line.line-current')).toBeInViewport();
});
