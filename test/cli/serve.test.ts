import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLI, scratchFolder, stackbook } from './run-cli.ts';

let server;
let port;

beforeAll(async () => {
  server = spawn(process.execPath, [CLI, '--port', '0']);
  const [greeting] = await once(server.stdout, 'data');
  port = /http:\/\/localhost:(\d+)\//.exec(greeting)[1];
}, 30_000);

afterAll(() => server.kill());

/** Sends the path as it is written, which `fetch` would tidy first. */
async function request(path) {
  const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
  const body = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, location: response.headers.location, body };
}

test('serves pages, adds a missing slash, and has a page for the rest', async () => {
  expect((await request('/glossary/')).body).toContain('<title>Glossary');
  expect(await request('/glossary?lang=python')).toMatchObject({
    status: 302,
    location: './glossary/?lang=python',
  });
  expect(await request('/no/such/page/')).toMatchObject({
    status: 404,
    body: readFileSync('dist/site/404.html', 'utf8'),
  });
});

test.each([
  '/../package/cli.js',
  '/%2e%2e/package/cli.js',
  '/..%2f..%2fpackage.json',
  '/..\\..\\package.json',
  '/%00.html',
  '/%E0%A4%A.html',
])('serves nothing outside the site for %s', async (path) => {
  expect((await request(path)).status).toBe(404);
});

test('refuses a busy or impossible port', () => {
  expect(stackbook('--port', port)).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use. Choose another, from 1024 to 65535, with --port.\n`,
  });
  for (const bad of ['70000', '-1', 'eighty']) {
    expect(stackbook('--port', bad).stderr).toMatch(
      /^--port must be a whole number from 1 to 65535/,
    );
  }
});

test('names the commands and options that exist', () => {
  expect(stackbook('sovle')).toMatchObject({ status: 1, stderr: expect.stringMatching(/solve/) });
  expect(stackbook('--prot', '1').stderr).toMatch(/'--prot'.*--port, --host/);
});

test('exports the site, again over itself, but never over a stranger’s files', () => {
  const target = join(scratchFolder(), 'new', 'site');
  expect(stackbook('export', target).status).toBe(0);
  expect(stackbook('export', target).status).toBe(0);
  expect(existsSync(join(target, 'glossary/index.html'))).toBe(true);

  const occupied = scratchFolder();
  writeFileSync(join(occupied, 'index.html'), 'The school’s home page');
  expect(stackbook('export', occupied).stderr).toMatch(/index\.html would be replaced/);
  expect(readFileSync(join(occupied, 'index.html'), 'utf8')).toBe('The school’s home page');
});
