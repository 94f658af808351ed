import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from '@playwright/test';
import { createSiteServer } from '../src/cli/site-server.ts';
import { findChromium } from '../tooling/browsers.ts';

/** Serves a site's folder for as long as `work` takes. */
export async function withServer<T>(folder: string, work: (url: string) => Promise<T>): Promise<T> {
  const server = createSiteServer(folder).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}

/** Serves the built site and opens a browser, for as long as `work` takes. */
export function withBuiltSite<T>(work: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  return withServer('dist/site', async (url) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      return await work(browser, url);
    } finally {
      await browser.close();
    }
  });
}
