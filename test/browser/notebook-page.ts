import { expect, hydrated } from './fixtures.ts';

export const cell = (page, number) =>
  page.getByRole('group', { name: `Cell ${number}`, exact: true });
export const code = (page, number) => page.getByRole('textbox', { name: `Code of Cell ${number}` });
export const verdict = (page, number) =>
  page.getByRole('status', { name: `Result of Cell ${number}` });
export const printed = (page, number) =>
  page.getByRole('log', { name: `Printed by Cell ${number}` });
export const title = (page) => page.getByRole('textbox', { name: 'Title' });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export async function visit(page, address = 'notebook/') {
  await page.goto(address);
  await hydrated(page);
}

/** Enters a cell, and waits for CodeMirror to take over from the plain field. */
export async function enter(page, number) {
  await code(page, number).focus();
  await expect(cell(page, number).locator('.cm-content')).toBeFocused();
}

export async function write(page, number, source) {
  await enter(page, number);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

export async function run(page, number) {
  await button(cell(page, number), 'Run').click();
}

/** A new notebook with these code cells. */
export async function begin(page, ...sources) {
  await visit(page, 'notebook/#new');
  await expect(title(page)).toHaveValue('');
  for (const [index, source] of sources.entries()) {
    if (index > 0) await button(page, `Add code after Cell ${index}`).click();
    await write(page, index + 1, source);
  }
}

export async function openFile(page, name, contents) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(contents) };
  await page.getByLabel('Open file').setInputFiles(file);
}
