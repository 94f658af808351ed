import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Row } from './harness.ts';

/** The release whose speed, on screen and in recording, ours is held to. */
export const RELEASED = 'eb48c89';

/**
 * The folder that a `command` builds at `output` in a checkout of that release. It is built once, and
 * kept. Null in a copy without that history.
 */
function builtOnce(
  name: string,
  command: string,
  output: string,
  added: Record<string, string> = {},
): string | null {
  const kept = `.cache/${name}-${RELEASED}`;
  if (existsSync(kept)) return kept;
  if (spawnSync('git', ['cat-file', '-e', `${RELEASED}^{commit}`]).status !== 0) return null;

  console.error(`Building ${RELEASED}'s ${name} to compare with. This is done once…`);
  const folder = mkdtempSync(join(tmpdir(), 'stackbook-released-'));
  try {
    const archive = join(folder, 'source.tar');
    execFileSync('git', ['archive', '--output', archive, RELEASED]);
    execFileSync('tar', ['-xf', archive], { cwd: folder });
    for (const [file, text] of Object.entries(added)) writeFileSync(join(folder, file), text);
    execFileSync(`npm ci --include=dev --ignore-scripts && ${command}`, {
      cwd: folder,
      shell: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    // Renamed last, so that a copy which was cut short is never taken for the whole.
    cpSync(join(folder, output), `${kept}.part`, { recursive: true });
    renameSync(`${kept}.part`, kept);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return kept;
}

export const releasedSite = (): string | null =>
  builtOnce('site', 'npm run build:site', 'dist/site');

/** A folder whose `recorder.js` exports that release's ways to record. It uses today's packages. */
export const releasedRecorder = (): string | null =>
  builtOnce('recorder', 'npx tsx bundle.ts', 'bundled', {
    'recorder.ts': `export { loadProgram } from './src/lib/puzzles/load-program.ts';
export { runOf } from './src/lib/puzzles/program-run.ts';
export { runCode } from './src/lib/sandbox/node.ts';
export { record } from './src/lib/trace/record.ts';`,
    'bundle.ts': `import { bundleForNode } from './tooling/vite/node-bundle.ts';
await bundleForNode({ recorder: 'recorder.ts' }, 'bundled');`,
  });

export const NO_RELEASE: Row = {
  what: `Beside ${RELEASED}`,
  ours: 'skipped: git has no such commit here',
};
