import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { deserialize } from 'node:v8';
import script from 'virtual:python-process';
import type { Engine, EngineFiles, Report } from './engine/protocol.ts';

const LENGTH_BYTES = 4;
const MOST_ERROR_TEXT = 500;

/** No `--allow-` flag follows, so the process may not read, write, spawn or load anything. */
export const CONFINING_FLAGS: readonly string[] = [
  process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission',
  '--disallow-code-generation-from-strings',
];

const TUNING_FLAGS: readonly string[] = [
  '--no-warnings',
  // Recursion through a built-in, such as `functools.cache`, takes kilobytes of this a frame.
  '--stack-size=7000',
];

export async function readEngineFiles(): Promise<EngineFiles> {
  const { resolve } = createRequire(import.meta.url);
  const read = async (name: string): Promise<ArrayBuffer> =>
    new Uint8Array(await readFile(resolve(`pyodide/${name}`))).buffer;
  return { wasm: await read('pyodide.asm.wasm'), library: await read('python_stdlib.zip') };
}

/** Returns the function that takes the process's output, in pieces of any size. */
function reportReader(onReport: (report: Report) => void): (piece: Buffer) => void {
  let pieces: Buffer[] = [];
  let held = 0;
  let wanted = LENGTH_BYTES;
  let isBody = false;
  return (piece) => {
    pieces.push(piece);
    held += piece.length;
    while (held >= wanted) {
      const all = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
      const part = all.subarray(0, wanted);
      pieces = [all.subarray(wanted)];
      held -= wanted;
      wanted = isBody ? LENGTH_BYTES : part.readUInt32LE();
      if (isBody) onReport(deserialize(part));
      isBody = !isBody;
    }
  };
}

export function startProcess(onReport: (report: Report) => void): Engine {
  // The script comes on standard input, so the process needs no file at all.
  const child = spawn(process.execPath, [...CONFINING_FLAGS, ...TUNING_FLAGS, '-'], {
    env: {},
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
    serialization: 'advanced',
    windowsHide: true,
  });
  const [input, output, errors] = child.stdio as unknown as Socket[];
  const fail = (reason: unknown): void => onReport({ kind: 'failed', reason: String(reason) });
  const destroy = (): void => void child.kill('SIGKILL');

  let errorText = '';
  errors.on('data', (text) => {
    errorText = (errorText + text).slice(-MOST_ERROR_TEXT);
  });
  output.on('data', reportReader(onReport));
  input.on('error', fail).end(script);
  child.on('error', fail).on('close', (code, signal) => {
    process.off('exit', destroy);
    fail(errorText.trim() || `The process ended with ${signal ?? code}.`);
  });
  process.on('exit', destroy);

  return {
    send: (order) => child.send(order),
    setBusy(isBusy) {
      for (const handle of [child, child.channel, output, errors]) {
        if (isBusy) handle?.ref();
        else handle?.unref();
      }
    },
    destroy,
  };
}
