import { readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const slider = (within) => within.getByRole('slider', { name: 'Step', exact: true });
export const figureOf = (page, id) => page.locator(`[data-figure="${id}"]`);

export async function openLesson(page, path, id) {
  await page.goto(path);
  await expect(figureOf(page, id)).toHaveAttribute('data-state', 'awake');
  return figureOf(page, id);
}

/** Copies the link or the embed code from a player's menu. */
export async function copied(player, what = 'link') {
  await button(player, 'Share').click();
  await button(player, `Copy ${what}`).click();
  const text = await player
    .getByRole('textbox', { name: new RegExp(`^${what}$`, 'i') })
    .inputValue();
  await button(player, 'Share').click();
  return text;
}

export async function hidePanels(player, ...names) {
  const menu = player.getByRole('button', { name: /^Panels/ });
  await menu.click();
  for (const name of names) await player.getByRole('checkbox', { name }).uncheck();
  await menu.click();
}

/** Saves a picture. Gives its name, its size, and how much of it is each of the given colours. */
export async function savedPicture(page, kind, tokens = []) {
  const saving = page.waitForEvent('download');
  await button(page, `Save ${kind} as picture`).click();
  const file = await saving;
  const measured = await page.evaluate(
    async ([bytes, tokens]) => {
      const data = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([data]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      const pixelsOf = (...box) => new Uint32Array(context.getImageData(...box).data.buffer);
      context.drawImage(image, 0, 0);
      const pixels = pixelsOf(0, 0, width, height);
      const counts = tokens.map((token) => {
        context.fillStyle = getComputedStyle(document.body).getPropertyValue(token) || token;
        context.fillRect(0, 0, 1, 1);
        const [wanted] = pixelsOf(0, 0, 1, 1);
        return pixels.filter((pixel) => pixel === wanted).length;
      });
      return { width, height, counts };
    },
    [readFileSync(await file.path(), 'base64'), tokens],
  );
  return { name: file.suggestedFilename(), ...measured };
}
