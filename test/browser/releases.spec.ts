import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, SWEEP } from './fixtures.ts';
import { test, visitAndKeep } from './kept-site.ts';

function retitleGlossary(host, title) {
  const path = join(host.folder, 'glossary/index.html');
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(<h1[^>]*>)[^<]*/, `$1${title}`));
}

const releaseOf = (host) => JSON.parse(readFileSync(join(host.folder, 'release.json'), 'utf8'));

/** Waits until the page is served by the host's newest release. */
async function expectUpdate(page, host) {
  // The page fetches nothing meanwhile: a busy worker holds its successor back.
  const servedId = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const checks = setInterval(() => registration.update(), 500);
    await new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
    clearInterval(checks);
    return (await (await fetch('../release.json')).json()).id;
  });
  expect(servedId).toBe(releaseOf(host).id);
}

test('an open page outlives two releases that remove its parts', SWEEP, async ({ page, host }) => {
  await visitAndKeep(page, 'glossary/');
  await page.reload();
  await page.evaluate(() => localStorage.setItem('stackbook:sample', '"kept"'));
  const { files } = releaseOf(host);
  host.release(() => {
    retitleGlossary(host, 'Second edition');
    for (const { path } of files.filter((file) => /search-.*\/|show-results/.test(file.path))) {
      rmSync(join(host.folder, path));
    }
  });
  await expectUpdate(page, host);
  host.release(() => retitleGlossary(host, 'Third edition'));
  await expectUpdate(page, host);

  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('underflow');
  await expect(
    page
      .getByRole('dialog')
      .getByRole('link', { name: /Glossary/ })
      .first(),
  ).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Third edition');
  expect(await page.evaluate(() => localStorage.getItem('stackbook:sample'))).toBe('"kept"');

  host.release(() => retitleGlossary(host, 'Fourth edition'));
  await expectUpdate(page, host);
  // With the first page gone, only the newest release and the one it replaced are left.
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(2);
});

test('a release that is half uploaded is not used', SWEEP, async ({ page, host }) => {
  await visitAndKeep(page, 'glossary/');
  host.release(() => retitleGlossary(host, 'Second edition'));
  retitleGlossary(host, 'A file from some other release');
  const fate = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    let { installing } = registration;
    // A check may be merged with the page's own, begun before the release, and find nothing.
    while (!installing) ({ installing } = await registration.update());
    while (installing.state === 'installing') {
      await new Promise((done) => installing.addEventListener('statechange', done));
    }
    return installing.state;
  });
  expect(fate).toBe('redundant');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Glossary');
});

test(
  'a reader who saves data downloads the course only by asking',
  SWEEP,
  async ({ page, host }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    );
    await page.goto('offline/');
    const course = page.getByRole('region', { name: 'The course' });
    await expect(course).toContainText('Not on this device yet');
    expect(host.requests.filter((url) => /sw\.js|glossary\//.test(url))).toEqual([]);
    await course.getByRole('button', { name: /Download the course \(\d+\.\d MB\)/ }).click();
    await expect(course).toContainText('Kept on this device');
  },
);
