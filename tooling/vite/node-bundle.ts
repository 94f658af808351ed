import { build } from 'vite';
import { stackbookPlugins } from './plugins.ts';

/** Bundles entry points for Node, into one flat folder. Packages stay as imports. */
export async function bundleForNode(input: Record<string, string>, outDir: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: stackbookPlugins(),
    build: {
      ssr: true,
      outDir,
      target: 'node20',
      rollupOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
}
