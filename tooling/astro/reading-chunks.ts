import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { minify, minify_sync } from 'terser';
import type { Plugin, Rollup } from 'vite';
import { hidePrivateNames } from './hide-private-names.ts';
import { rewritePages } from './site-files.ts';

// Left alone, Rollup splits what a lesson loads into dozens of small files, which compress badly.
// Each chunk below takes the files that it names and all that they import, unless an earlier
// chunk has them.

const puzzles = readdirSync('src/components/boards', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const PLAYER = 'player';

/** Solvers that lessons show together. They are so alike that two cost little more than one. */
const PAIRS = [
  ['maze', 'greedy-recursive', 'depth-first-recursive'],
  ['maze', 'greedy-loop', 'depth-first-stack'],
  ['maze', 'breadth-first', 'a-star'],
];

const CHUNKS: readonly (readonly [name: string, roots: readonly string[]])[] = [
  [
    'shell',
    [
      'vite/preload-helper.js',
      'components/common/LoadStatus.tsx',
      'components/common/use-lazy.ts',

      'components/exercises/wake.ts',
      'components/games/wake-games.ts',
      'components/language/language-switch.ts',
      'components/language/use-language.ts',
      'components/offline/keep-offline.ts',
      'lib/common/input-error.ts',
    ],
  ],
  [PLAYER, ['components/lesson/wake-figures.tsx', 'lib/puzzles/story/tell.ts']],
  ['array', ['components/views/array/ArrayView.tsx']],
  ['tree', ['components/views/tree/RunTreeView.tsx']],
  ...puzzles.map(
    (puzzle) =>
      [puzzle, [`puzzles/${puzzle}/program-parts.ts`, `boards/${puzzle}/Board.tsx`]] as const,
  ),
  ...PAIRS.map(
    ([puzzle, ...names]) =>
      [names[0], names.map((name) => `puzzles/${puzzle}/programs/${name}.ts`)] as const,
  ),
];

const isPuzzle = (chunk: string | undefined): boolean => puzzles.includes(chunk ?? '');

function assignChunks(graph: Rollup.ManualChunkMeta): Map<string, string> {
  const chunkOf = new Map<string, string>();
  function take(id: string, wanted: string): void {
    const held = chunkOf.get(id);
    const isShared = isPuzzle(held) && (isPuzzle(wanted) || wanted === PLAYER);
    if (held === wanted || (held && !isShared)) return;
    // What two puzzles share goes with the player, so that neither loads the other.
    const chunk = held ? PLAYER : wanted;
    chunkOf.set(id, chunk);
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) take(imported, chunk);
  }
  const ids = [...graph.getModuleIds()];
  for (const [chunk, roots] of CHUNKS) {
    for (const id of ids) if (roots.some((root) => id.endsWith(root))) take(id, chunk);
  }
  return chunkOf;
}

/** Terser beats esbuild by some 5%, but is too slow to run on the whole site. */
const squeeze: Plugin = {
  name: 'stackbook:squeeze',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !CHUNKS.some(([name]) => name === file.name)) continue;
        const { code } = await minify(file.code, {
          module: true,
          ecma: 2020,
          // Gathering its functions makes the player, though not the smaller chunks, compress better.
          compress: { passes: 2, hoist_funs: file.name === PLAYER },
        });
        file.code = code ?? file.code;
      }
    },
  },
};

const smallPreloadHelper: Plugin = {
  name: 'stackbook:small-preload-helper',
  enforce: 'pre',
  load(id) {
    if (id !== '\0vite/preload-helper.js') return;
    const helper = JSON.stringify(resolve('tooling/astro/load-with-styles.ts'));
    return `export { loadWithStyles as __vitePreload } from ${helper};`;
  },
};

/** Astro leaves inline scripts as they were written. */
function squeezeInlineScripts(folder: string): void {
  const squeezed = new Map<string, string>();
  rewritePages(folder, (html) =>
    html.replace(/(?<=<script>).*?(?=<\/script>)/gs, (code) => {
      if (!squeezed.has(code)) squeezed.set(code, minify_sync(code).code ?? code);
      return squeezed.get(code) ?? code;
    }),
  );
}

/** Groups the script that reading a lesson needs into a few small files. */
export function readingChunks(): AstroIntegration {
  let chunkOf: Map<string, string> | undefined;
  const manualChunks: Rollup.GetManualChunk = (id, graph) => {
    chunkOf ??= assignChunks(graph);
    return chunkOf.get(id);
  };
  const forBrowsers = {
    plugins: [hidePrivateNames, smallPreloadHelper, squeeze],
    build: { modulePreload: false, rollupOptions: { output: { manualChunks } } },
  };
  // The code that renders pages is run once and thrown away, so trimming it only costs time.
  const forRendering = { build: { rollupOptions: { treeshake: false } } };
  return {
    name: 'reading-chunks',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) =>
        updateConfig(target === 'client' ? forBrowsers : forRendering),
      'astro:build:done': ({ dir }) => squeezeInlineScripts(fileURLToPath(dir)),
    },
  };
}
