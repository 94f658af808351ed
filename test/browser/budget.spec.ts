import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures.ts';
import { stepEveryPlayer, watchScripts } from './reading.ts';
import { LESSONS } from './site-pages.ts';

const BUDGET_BYTES = 50_000;

for (const lesson of LESSONS) {
  test(`${lesson} is read and stepped within 50 KB of gzipped JavaScript`, async ({ page }) => {
    const scripts = watchScripts(page);
    await page.goto(lesson);
    await stepEveryPlayer(page);
    const sizes = (await scripts()).map(({ name, text }) => [name, gzipSync(text).length]);
    const total = sizes.reduce((sum, [, size]) => sum + size, 0);
    console.log(`${lesson} ${total} bytes`);
    expect(total, sizes.map((size) => size.join(' ')).join('\n')).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
