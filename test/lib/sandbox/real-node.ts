import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { run } from './run.ts';

/** What Node itself prints for a program, and whether it succeeds. */
export function runInNode(text, { file = 'main.js', others = {}, input } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'stackbook-node-'));
  try {
    for (const [name, source] of Object.entries({
      [file]: text,
      ...others,
      stdin: input?.text ?? '',
    })) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), source);
    }
    const { stdout, status } = spawnSync(process.execPath, [file], {
      cwd: folder,
      env: { TZ: 'UTC', LANG: 'en_US.UTF-8' },
      input: input?.text ?? '',
      encoding: 'utf8',
    });
    return { output: stdout, status: status === 0 ? 'done' : 'error' };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function expectAsInNode(text, options, status = 'done') {
  const expected = runInNode(text, options);
  expect(expected.status).toBe(status);
  expect(expected.output).not.toBe('');
  const { output, outcome } = await run(text, options);
  expect({ output, status: outcome.status }, outcome.problem?.message).toEqual(expected);
}
