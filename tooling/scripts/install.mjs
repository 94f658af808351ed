// Plain JavaScript with no imports from packages, as it runs before any are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readPackages = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;

function isInstalled() {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = readPackages(record);
  return Object.entries(readPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

if (!isInstalled()) {
  console.log('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
