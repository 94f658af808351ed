import { readFile } from 'node:fs/promises';
import { notebookFromCode } from '../../src/lib/notebook/link.ts';
import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import {
  addQuestion,
  assignLesson,
  beginLesson,
  CHECKED,
  expectReady,
  lessonBar,
  preview,
  writeProblem,
} from './lesson-page.ts';
import {
  button,
  cell,
  code,
  enter,
  openFile,
  run,
  verdict,
  visit,
  write,
} from './notebook-page.ts';
import { lessonsReady, makeLink } from './own-material.ts';

test.describe.configure({ timeout: 180_000 });

const stored = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes('notebook:'))
      .map((key) => ({ key, ...JSON.parse(localStorage[key]) })),
  );

test(
  'a teacher writes a problem, tightens its tests and asks about it',
  SWEEP,
  async ({ page }) => {
    await beginLesson(page, 'Sums', 'JavaScript');
    const solution = 'function sumTo(n) {\n  if (n <= 0) return 0;\n  return n + sumTo(n - 1);\n}';
    await writeProblem(page, { prompt: 'Add 1 to `n`.', solution, tests: 'sumTo(0);', points: 3 });
    await expect(lessonBar(page)).toContainText('Ready: 1 exercise, 3 points.');
    await expect(cell(page, 1).locator('.editor-hidden-line')).toHaveCount(2);

    const card = preview(page, 1).getByRole('group', { name: 'Exercise: Sums' });
    await expect(card).toContainText('function sumTo(n)');
    await expect(card).not.toContainText('n - 1');
    await expect(preview(page, 1)).toContainText(/The tests let \d+ wrong versions through/);
    await preview(page, 1).getByRole('button', { name: 'as a hidden test' }).first().click();
    await expect(code(page, 2)).toContainText('BEGIN HIDDEN TESTS');
    await button(cell(page, 2), 'Add random inputs').click();
    await expect(preview(page, 1)).toContainText(/The tests catch \d+ wrong versions/, CHECKED);

    await write(page, 2, 'sumTo(2);\nassert(sumTo(3) === 7);');
    await expect(preview(page, 1).getByRole('note')).toContainText('Cell 2, line 2', CHECKED);
    await expect(cell(page, 2).locator('.editor-problem-line')).toContainText('=== 7');
    await preview(page, 1).locator('.lesson-fault .exercise-evidence > button').click();
    await expect(preview(page, 1).locator('.player')).toBeVisible();

    await write(page, 1, solution.replaceAll('sumTo', 'total'));
    await write(page, 2, 'assert(total(3) === 6);');
    await run(page, 2);
    await expect(verdict(page, 2)).toContainText('Finished');
    const question = await addQuestion(page, 'total', 'Predict the result', 'total(2);\ntotal(4);');
    await expect(preview(page, question)).toContainText('2 variants');
    await expect(preview(page, question)).toContainText('shows students the solution of “Sums”');
    await expect(button(preview(page, question), 'Try another')).toBeVisible();

    const id = await assignLesson(page);
    const [notebook, ...others] = await stored(page);
    expect(others).toEqual([]);
    expect(notebook.key).toContain(id);
    expect(notebook.cells[1]).toMatchObject({ role: 'problem', name: 'total', points: 3 });
  },
);

test('the starter can be tried in each language, and stores nothing', SWEEP, async ({ page }) => {
  await visit(page, 'notebook/#starter=problem');
  await expectReady(page);
  await page.getByRole('link', { name: 'JavaScript', exact: true }).click();
  await expect(code(page, 1)).toContainText('function digitSum(n) {');
  await page.getByRole('link', { name: 'Python', exact: true }).click();
  await expect(code(page, 1)).toContainText('def digit_sum(n):');
  await expectReady(page);

  const card = preview(page, 1).getByRole('group', { name: 'Exercise: Add up the digits' });
  await card.locator('.exercise-unopened button').click();
  await expect(card.locator('.cm-content')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('def digit_sum(n):\n    return sum(map(int, str(n)))');
  await page.keyboard.press('Control+Enter');
  await expect(card).toContainText('Your code passes all 2 tests. 3 hidden tests remain', CHECKED);
  expect(await stored(page)).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('map(int');

  await enter(page, 1);
  await page.keyboard.press('ControlOrMeta+End');
  await button(cell(page, 1), 'Hide selected lines').click();
  await expect(card).toContainText('if n < 10', CHECKED);
  await expect(card).not.toContainText('% 10');
});

test('each copy says whose it is, and a link runs nothing unasked', SWEEP, async ({ page }) => {
  await visit(page, 'notebook/#starter=problem.js');
  await expectReady(page);
  await run(page, 2);
  await cell(page, 2).getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByRole('note')).toContainText('with its solutions and hidden tests');
  await page.keyboard.press('Escape');

  await button(page, 'Save or share').click();
  const dialog = page.getByRole('dialog');
  async function saved(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(dialog, name).click()]);
    return [file.suggestedFilename(), await readFile(await file.path(), 'utf8')];
  }
  async function linked(name) {
    await button(dialog, name).click();
    return dialog.getByRole('textbox').last().inputValue();
  }
  const teachers = await saved('Export teacher’s .js');
  expect(teachers).toEqual([
    'Add-up-the-digits-teacher-with-solutions.js',
    expect.stringContaining('99999'),
  ]);
  const students = await saved('Save students’ file');
  expect(students[0]).toBe('Add-up-the-digits-students.notebook.json');
  const teachersLink = await linked('Copy teacher’s link');
  await expect(dialog.getByRole('textbox')).toHaveCount(1);
  await button(dialog, 'Copy students’ link').click();
  await expect(dialog.getByRole('textbox')).toHaveCount(2);
  const studentsLink = await linked('Copy students’ link');
  const inLink = JSON.stringify(notebookFromCode(studentsLink.split('#shared=')[1]));
  for (const text of [students[1], inLink]) {
    expect(text).toContain('digitSum(472)');
    expect(text).not.toMatch(/99999|Math\.floor/);
  }

  await page.goto('about:blank');
  await visit(page, teachersLink);
  await expect(lessonBar(page)).toContainText('Nothing has been run yet.');
  await page.waitForTimeout(1000);
  expect(page.workers()).toEqual([]);
  await button(lessonBar(page), 'Check it').click();
  await expectReady(page);

  await openFile(page, ...teachers);
  await expect(page).toHaveURL(/#saved=/);
  await openFile(page, ...students);
  await expect(page.getByText('It has no solutions and no hidden tests.')).toBeVisible();
  await expect(lessonBar(page)).toHaveCount(0);
  await expect(page.getByLabel('Points')).toHaveCount(0);
  await expect(cell(page, 2)).toContainText('gives 13');
  const copies = (await stored(page)).map(({ isStudentsCopy }) => isStudentsCopy === true);
  expect(copies.sort()).toEqual([false, true]);
});

test(
  'the starter is written over by keyboard, assigned, mended and updated',
  SWEEP,
  async ({ page }) => {
    const { keyboard } = page;
    async function tabTo(target, key = 'Tab') {
      for (let presses = 0; presses < 120; presses++) {
        if (await target.evaluate((one) => one === document.activeElement)) return;
        await keyboard.press(key);
      }
      await expect(target).toBeFocused();
    }
    async function typeOver(number, text) {
      await tabTo(code(page, number));
      await expect(cell(page, number).locator('.cm-content')).toBeFocused();
      await keyboard.press('ControlOrMeta+a');
      await keyboard.insertText(text);
      await keyboard.press('Escape');
    }
    await visit(page, 'notebook/#starter=problem.js');
    await expectReady(page);
    await expectAccessible(page);

    await typeOver(1, 'function flip(s) {\n  return [...s].reverse().join("");\n}');
    await expect(preview(page, 1).locator('.lesson-fault')).toBeVisible(CHECKED);
    await expectAccessible(page);
    await typeOver(2, 'flip("ab");');
    await expect(lessonBar(page)).toContainText('Rewrite the sample’s words', CHECKED);
    await expect(preview(page, 1)).toContainText('still asks for the sample’s digitSum');
    const stack = button(page, 'Be the call stack');
    await expect(stack).toBeDisabled();
    await expect(stack).toHaveAccessibleDescription(/flip never calls itself/);
    await expect(button(page, 'Predict the output')).toBeDisabled();
    await tabTo(button(page, 'Predict the result'));
    await expectAccessible(page);
    await keyboard.press('Enter');
    await expect(cell(page, 3).locator('.cm-content')).toBeFocused();
    await expect(lessonBar(page)).toContainText('Ready: 2 exercises', CHECKED);
    await expectAccessible(page);
    expect((await stored(page))[0].cells[1].name).toBeUndefined();

    await keyboard.press('Escape');
    await tabTo(button(page, 'Save or share'), 'Shift+Tab');
    await keyboard.press('Enter');
    await expect.poll(async () => (await stored(page))[0].cells[1].name).toBe('flip');
    await expect(button(page, 'Save students’ file')).toBeVisible(CHECKED);
    await expectAccessible(page);
    await keyboard.press('Escape');
    await expect(button(page, 'Save or share')).toBeFocused();
    const notebook = page.url();
    await tabTo(button(lessonBar(page), 'Assign'));
    await keyboard.press('Enter');
    await lessonsReady(page);
    const already = page.getByRole('region', { name: 'Already assigned' });
    await expect(already).toHaveCount(0);
    await page.getByRole('textbox', { name: 'Title' }).fill('Week 1');
    await makeLink(page);
    await page.locator('.tiles a[href*="teach/grade/"]').click();
    await expect(page.getByRole('heading', { name: 'Week 1', level: 1 })).toBeVisible();
    const changed = page.getByText('has changed since this was assigned');
    await expect(changed).toHaveCount(0);
    const gradebook = page.url();

    await visit(page, notebook);
    await write(page, 2, 'flip("abc");');
    await expectReady(page);
    await assignLesson(page);
    await lessonsReady(page);
    await expect(already).toContainText('already in “Week 1”. Students and grades');
    await expect(already).toBeInViewport();
    await expectAccessible(page);
    await button(already, 'Update “Week 1”').click();
    const effect = page.getByText('The tests or starter of “Add up the digits” differ.');
    await expect(effect).toBeVisible(CHECKED);

    await page.goto(gradebook);
    await expect(changed).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Update “Week 1”' }).click();
    await expect(effect).toBeVisible(CHECKED);
    await makeLink(page);
    await page.goto(gradebook);
    await expect(page.getByRole('heading', { name: 'Week 1', level: 1 })).toBeVisible();
    await expect(changed).toHaveCount(0);
  },
);
