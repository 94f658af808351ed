import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from '@playwright/test';
import { createSiteServer } from '../src/cli/site-server.ts';
import { findChromium } from '../tooling/browsers.ts';

/** Serves the built site and opens a browser, for as long as `work` takes. */
export async function withBuiltSite<T>(
  work: (browser: Browser, url: string) => Promise<T>,
): Promise<T> {
  const server = createSiteServer('dist/site').listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await work(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
