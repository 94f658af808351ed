import { expect } from '@playwright/test';

/** Returns a function that lists the scripts loaded so far; the inline ones count as one more. */
export function watchScripts(page) {
  const responses = [];
  page.on('response', (response) => {
    if (/\.(m?js|wasm)$/.test(new URL(response.url()).pathname)) responses.push(response);
  });
  return async () => {
    // A script may import another, so wait until no more arrive.
    for (let seen = -1; seen < responses.length; await page.waitForTimeout(500)) {
      seen = responses.length;
    }
    const inline = await page
      .locator('script:not([src], [type="application/json"])')
      .allTextContents();
    const files = responses.map(async (response) => ({
      name: response.url().split('/').at(-1),
      text: await response.body(),
    }));
    return [...(await Promise.all(files)), { name: 'inline', text: inline.join('\n') }];
  };
}

/** Scrolls through the page, and takes each player to its end and one step back. */
export async function stepEveryPlayer(page) {
  await page.evaluate(async () => {
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      await new Promise(requestAnimationFrame);
    }
  });
  const ends = await page.getByRole('button', { name: 'Go to end' }).all();
  expect(ends.length).toBeGreaterThan(0);
  for (const [index, end] of ends.entries()) {
    await page.getByRole('slider', { name: 'Step', exact: true }).nth(index).press('Home');
    await end.click();
    await page.getByRole('button', { name: 'Step back' }).nth(index).click();
  }
}
