import { spawnSync } from 'node:child_process';

/** Runs a shell command and returns whether it succeeded. Its output goes to `stream`. */
export function run(command: string, stream: NodeJS.WriteStream = process.stdout): boolean {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  return (
    spawnSync(command, { shell: true, stdio: ['ignore', stream, 'inherit'], env }).status === 0
  );
}
