import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const FOLDER = 'src/lib/python';
const PROCESS = 'virtual:python-process';
const DOWNLOADS = 'virtual:python-downloads';

interface Download {
  readonly name: string;
  readonly path: string;
  readonly contents: Buffer;
}

function recorderSources(): Record<string, string> {
  const names = readdirSync(`${FOLDER}/recorder`).filter((name) => name.endsWith('.py'));
  return Object.fromEntries(
    names.map((name) => [`_recorder/${name}`, readFileSync(`${FOLDER}/recorder/${name}`, 'utf8')]),
  );
}

/** One classic script, since an engine has no way to load a second. */
async function bundleEngine(main: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${FOLDER}/engine/${main}`],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    external: ['node:*', 'ws'],
    define: { RECORDER_SOURCES: JSON.stringify(recorderSources()), 'import.meta.url': '""' },
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

/** Gzipped here, so the size that a page states is what any host sends. */
async function packDownloads(): Promise<Download[]> {
  const { resolve } = createRequire(import.meta.url);
  const files = {
    script: await bundleEngine('worker-main.ts'),
    wasm: readFileSync(resolve('pyodide/pyodide.asm.wasm')),
    library: readFileSync(resolve('pyodide/python_stdlib.zip')),
  };
  return Object.entries(files).map(([name, bytes]) => {
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    // Named `.gz`, they would be unpacked on the way by some hosts and not by others.
    return { name, path: `python/${name}-${hash}.bin`, contents: gzipSync(bytes) };
  });
}

/** Builds Python's engine: as a script for Node, and as the site's `python/` folder. */
export function python(): Plugin {
  let packed: Promise<Download[]> | undefined;
  let isBuilding = false;
  return {
    name: 'stackbook:python',
    configResolved({ command }) {
      isBuilding = command === 'build';
    },
    resolveId: (id) => (id === PROCESS || id === DOWNLOADS ? `\0${id}` : null),
    async load(id, options) {
      if (id === `\0${PROCESS}`) {
        return `export default ${JSON.stringify(await bundleEngine('process-main.ts'))};`;
      }
      if (id !== `\0${DOWNLOADS}`) return null;
      packed ??= packDownloads();
      const listing: Record<string, unknown> = {};
      for (const { name, path, contents } of await packed) {
        listing[name] = { path, bytes: contents.length };
        if (isBuilding && !options?.ssr) {
          this.emitFile({ type: 'asset', fileName: path, source: contents });
        }
      }
      return `export default ${JSON.stringify(listing)};`;
    },
    configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        const download = (await packed)?.find(({ path }) => request.url === `/${path}`);
        if (download) response.end(download.contents);
        else next();
      });
    },
  };
}
