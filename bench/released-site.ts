import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The release whose speed on screen is the one to beat. */
export const RELEASED = 'eb48c89';

/** The folder of that release's site, built once from git. Null in a copy without that history. */
export function releasedSite(): string | null {
  const site = `.cache/site-${RELEASED}`;
  if (existsSync(site)) return site;
  if (spawnSync('git', ['cat-file', '-e', `${RELEASED}^{commit}`]).status !== 0) return null;

  console.error(`Building ${RELEASED} to compare with. This is done once…`);
  const folder = mkdtempSync(join(tmpdir(), 'stackbook-released-'));
  try {
    const archive = join(folder, 'source.tar');
    execFileSync('git', ['archive', '--output', archive, RELEASED]);
    execFileSync('tar', ['-xf', archive], { cwd: folder });
    execFileSync('npm ci --include=dev --ignore-scripts && npm run build:site', {
      cwd: folder,
      shell: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    // Renamed last, so that a copy which was cut short is never taken for the site.
    cpSync(join(folder, 'dist/site'), `${site}.part`, { recursive: true });
    renameSync(`${site}.part`, site);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return site;
}
