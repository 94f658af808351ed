import { grown, network, REVERSAL, redBlack } from '../lib/shapes/programs.ts';
import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import { paste, patiently, visit } from './run-page.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, source, name, part) {
  await visit(page);
  await paste(page, source);
  const picture = page.getByRole('figure', { name });
  await expect(picture).toBeVisible(patiently);
  await goTo(page, part);
  return picture;
}

async function goTo(page, part) {
  const slider = page.getByRole('slider', { name: 'Step' });
  await slider.fill(String(Math.round(part * Number(await slider.getAttribute('max')))));
}

/** By its text, the centre of each node within its picture. */
const centres = (picture) =>
  picture.evaluate((figure) => {
    const corner = figure.getBoundingClientRect();
    return Object.fromEntries(
      [...figure.querySelectorAll('.shape-node')].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return [node.textContent, [x + width / 2 - corner.x, y + height / 2 - corner.y]];
      }),
    );
  });

test('a list stays put while it is reversed, and says so in words', async ({ page }) => {
  const picture = await open(page, REVERSAL(4), 'Linked list', 0.4);
  await expect(picture.getByRole('listitem').first()).toContainText('‹1›: on is ‹2›');
  const before = await centres(picture);
  await goTo(page, 1);
  await expect(picture.getByRole('listitem').last()).toContainText(
    '‹4›: on is ‹3›; pointed at by head',
  );
  expect(await centres(picture)).toEqual(before);
});

test('a search tree hangs in order, and names its calls', SWEEP, async ({ page }) => {
  const picture = await open(page, grown([50, 30, 70, 20, 40, 60, 80, 35]), /root down/, 0.92);
  await expect(page.getByRole('treeitem', { name: /insert\(‹40›, 35\)/ })).toBeVisible();
  await expect(picture.locator('.shape-node.is-waiting')).toContainText(['50', '30']);
  const at = await centres(picture);
  expect(at[30][0] < at[50][0] && at[50][0] < at[70][0] && at[50][1] < at[30][1]).toBe(true);
  await expectAccessible(page);
});

for (const colorScheme of ['light', 'dark']) {
  test(`a graph is accessible in the ${colorScheme} theme`, SWEEP, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const picture = await open(page, network(1, 6).text, 'Graph', 0.6);
    await expect(picture.getByRole('listitem')).toHaveCount(6);
    await expect(picture.getByText('seen', { exact: true })).toBeVisible();
    await expectAccessible(page);
  });

  test(`a red-black tree is accessible in the ${colorScheme} theme`, SWEEP, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const picture = await open(page, redBlack(1, 0), /root down/, 1);
    await expect(picture.locator('.shape-node.is-red')).toHaveCount(3);
    await expect(picture.getByRole('listitem').filter({ hasText: /^‹S›/ })).toHaveText('‹S›: red.');
    await expect(picture.getByText('kind=1')).toBeVisible();
    await expectAccessible(page);
  });
}

test('the rest of a long list can be looked at', SWEEP, async ({ page }) => {
  const picture = await open(page, REVERSAL(200), 'Linked list', 0.6);
  const least = async () => Math.min(...Object.keys(await centres(picture)).map(Number));
  await expect.poll(least).toBeGreaterThan(50);
  const first = await least();
  await picture.getByRole('button', { name: /^←/ }).click();
  await expect.poll(least).toBeLessThan(first);
});
