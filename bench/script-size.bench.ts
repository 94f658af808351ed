import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { createSiteServer } from '../src/cli/site-server.ts';
import { stepEveryPlayer, watchScripts } from '../test/browser/reading.ts';
import { LESSONS } from '../test/browser/site-pages.ts';
import { findChromium } from '../tooling/browsers.ts';
import { figure, type Row } from './harness.ts';

export default async function scriptSize(): Promise<Row[]> {
  const server = createSiteServer('dist/site').listen(0, '127.0.0.1');
  await once(server, 'listening');
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const sizes: number[] = [];
  try {
    for (const lesson of LESSONS) {
      const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
      const scripts = watchScripts(page);
      await page.goto(lesson);
      await stepEveryPlayer(page);
      sizes.push((await scripts()).reduce((sum, { text }) => sum + gzipSync(text).length, 0));
      await page.close();
    }
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return [
    {
      what: `JavaScript to read and step each of ${sizes.length} lessons, gzipped`,
      ours: `${figure(least / 1000)} to ${figure(most / 1000)} KB`,
      target: { text: 'at most 50 KB', met: most <= 50_000 },
    },
  ];
}
