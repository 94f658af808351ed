import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CONFINING_FLAGS } from '../../../src/lib/python/node-engine.ts';
import { trace } from './run-python.ts';

const folder = mkdtempSync(join(tmpdir(), 'stackbook-python-'));
const marks = JSON.stringify(join(folder, 'marks.txt'));
const made = join(folder, 'made.txt');
writeFileSync(JSON.parse(marks), 'the marks');

let connections = 0;
const server = createServer((_, response) => response.end('the marks')).on(
  'connection',
  () => connections++,
);
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const { port } = server.address();

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  [`print(open(${marks}).read())`, /no files/],
  [`open(${JSON.stringify(made)}, 'w').write('x')`, /no files/],
  [`import os\nos.system(${JSON.stringify(`echo x > ${made}`)})`, /cannot reach/],
  [`import socket\nsocket.socket().connect(('127.0.0.1', ${port}))`, /no network/],
  ['import js', /no module `js`/],
  ['import _pyodide_core', /cannot reach/],
  ['import ctypes\nctypes.CDLL(None).emscripten_run_script(b"1")', /cannot reach/],
])('%j is refused', async (text, words) => {
  const recording = await trace(text);
  expect(recording.outcome.problem.explanation).toMatch(words);
  expect([recording.output, existsSync(made), connections]).toEqual(['', false, 0]);
  expect((await trace('print(1)')).output).toBe('1\n');
});

test("the engine's process could not read that file even from JavaScript", () => {
  const read = `process.stdout.write(require('node:fs').readFileSync(${marks}))`;
  const run = (flags) =>
    spawnSync(process.execPath, [...flags, '-'], { input: read, encoding: 'utf8' });
  expect(run([]).stdout).toBe('the marks');
  expect(run(CONFINING_FLAGS).stderr).toContain('ERR_ACCESS_DENIED');
});

test('a program that garbles its own trace gets an error', async () => {
  const recording = await trace('import os\nos.write(1000, b"Cjunk")');
  expect(recording.outcome.status).toBe('error');
});
