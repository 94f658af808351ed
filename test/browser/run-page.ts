import { expect, hydrated } from './fixtures.ts';

export const editor = (scope) => scope.getByRole('textbox', { name: /^Code of main/ });
export const verdict = (scope) => scope.getByRole('status', { name: /^Result of main/ });
export const transcript = (scope) => scope.getByRole('log');
export const inputField = (scope) => scope.getByRole('textbox', { name: 'Input', exact: true });
export const language = (scope) => scope.getByLabel('Language of this program');
export const patiently = { timeout: 60_000 };

export async function visit(page, address = 'run/') {
  await page.goto(address);
  await hydrated(page);
  await expect(page.locator('.cm-content')).toBeAttached();
}

/** Pastes over the whole program, through the real clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor(page).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}
