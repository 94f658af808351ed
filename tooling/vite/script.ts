import { build } from 'esbuild';
import type { Plugin } from 'vite';

/**
 * `./file.ts?script` is that file bundled into one string, for an engine with no modules of
 * ours to run. The script's value is the file's default export.
 */
export function script(): Plugin {
  return {
    name: 'stackbook:script',
    enforce: 'pre',
    async load(id) {
      const path = /^(.*)\?(?:.*&)?script(?:[&=].*)?$/.exec(id)?.[1];
      if (!path?.endsWith('.ts')) return null;
      const { outputFiles, metafile } = await build({
        stdin: {
          contents: `import value from ${JSON.stringify(path)}; exported(value);`,
          resolveDir: process.cwd(),
        },
        bundle: true,
        minify: true,
        format: 'iife',
        target: 'es2022',
        write: false,
        metafile: true,
      });
      for (const input of Object.keys(metafile.inputs)) {
        if (input !== '<stdin>') this.addWatchFile(input);
      }
      const body = `let value;const exported=(v)=>{value=v};${outputFiles[0].text}return value`;
      return `export default ${JSON.stringify(`'use strict';(()=>{${body}})()`)};`;
    },
  };
}
