import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Serves the files of a folder, and nothing outside it, under the address `base`. */
export function createSiteServer(folder: string, base = '/'): Server {
  // sirv lists the folder once and looks each request up in that list, never on the disk.
  const serveFile = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      const isHashed = path.startsWith('/_astro/');
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const notFoundPage = readFileSync(join(folder, '404.html'));

  return createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFoundPage);
    };
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    const [, path, query] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? ['', '', ''];
    // A page's relative links work only from an address that ends in a slash.
    const bareFolder = /\/([\w-]+)$/.exec(path)?.[1];
    if (bareFolder) {
      response.writeHead(302, { Location: `./${bareFolder}/${query}` }).end();
    } else if (path.startsWith(base)) {
      request.url = path.slice(base.length - 1);
      serveFile(request, response, notFound);
    } else {
      notFound();
    }
  });
}
