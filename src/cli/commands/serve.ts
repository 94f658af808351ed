import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError, messageOf } from '../../lib/common/input-error.ts';
import { type Command, readArguments } from '../command.ts';
import { siteFolder } from '../site-folder.ts';
import { createSiteServer } from '../site-server.ts';

// Not Astro's 4321: the pages kept for offline use would hide a dev server there.
const DEFAULT_PORT = '4280';

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InputError(
    `--port must be a whole number from 1 to 65535, or 0 for any free port, not "${text}".`,
  );
}

function listenError(port: number, error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException;
  const cause =
    code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${messageOf(error)})`;
  return new InputError(`Port ${port} ${cause}. Choose another, from 1024 to 65535, with --port.`);
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export const command: Command = {
  usage: ['[serve] [--port N] [--host]'],
  summary: `Serves the site on port ${DEFAULT_PORT}: to this computer, or with --host to its network.`,
  async run(args: string[]): Promise<void> {
    const { values, positionals } = readArguments(args, {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'boolean' },
    });
    if (positionals.length > 0) {
      throw new InputError(`Unexpected "${positionals[0]}". Use: stackbook [--port N] [--host]`);
    }
    const wanted = readPort(values.port);
    const server = createSiteServer(siteFolder());
    server.listen(wanted, values.host ? '0.0.0.0' : '127.0.0.1');
    await once(server, 'listening').catch((error: unknown) => {
      throw listenError(wanted, error);
    });
    const { port } = server.address() as AddressInfo;
    console.log(`Stackbook is at http://localhost:${port}/ (Ctrl+C stops it)`);
    for (const address of values.host ? networkAddresses() : []) {
      console.log(`On your network: http://${address}:${port}/`);
    }
  },
};
