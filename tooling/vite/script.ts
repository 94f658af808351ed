import { dirname, resolve } from 'node:path';
import { type Plugin as BundlerPlugin, build } from 'esbuild';
import type { Plugin } from 'vite';

const asModule = (script: string): string => `export default ${JSON.stringify(script)};`;

async function bundle(path: string, watch: (file: string) => void): Promise<string> {
  const nested: BundlerPlugin = {
    name: 'script',
    setup(bundler) {
      bundler.onResolve({ filter: /\?script$/ }, (found) => ({
        path: resolve(found.resolveDir, found.path.replace(/\?script$/, '')),
        namespace: 'script',
      }));
      bundler.onLoad({ filter: /./, namespace: 'script' }, async (found) => ({
        contents: asModule(await bundle(found.path, watch)),
      }));
    },
  };
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `import value from ${JSON.stringify(path)}; exported(value);`,
      resolveDir: dirname(path),
    },
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    define: { 'import.meta.url': '""' },
    plugins: [nested],
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    if (input.startsWith('src/')) watch(resolve(input));
  }
  return `'use strict';(()=>{let value;const exported=(v)=>{value=v};${outputFiles[0].text}return value})()`;
}

/**
 * `./file.ts?script` is that file and its imports bundled into one string, for an engine or a
 * thread that cannot load our modules. The script's value is the file's default export.
 */
export function script(): Plugin {
  return {
    name: 'stackbook:script',
    enforce: 'pre',
    async load(id) {
      const path = /^(.*\.ts)\?(?:.*&)?script(?:[&=].*)?$/.exec(id)?.[1];
      return path ? asModule(await bundle(path, (file) => this.addWatchFile(file))) : null;
    },
  };
}
