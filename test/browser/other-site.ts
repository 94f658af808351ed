import { once } from 'node:events';
import { createServer } from 'node:http';

/** Opens a page of another site that holds the given HTML, and gives the frame in it. */
export async function visitOtherSite(page, html) {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(`<!doctype html>${html}`),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await page.goto(`http://school.test:${server.address().port}/`);
  server.close().closeAllConnections();
  return page.frameLocator('iframe');
}
