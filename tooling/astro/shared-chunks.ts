import type { AstroIntegration } from 'astro';
import { minify } from 'terser';
import type { Plugin, Rollup } from 'vite';

/**
 * What nearly every page loads, what every figure does, and each puzzle's parts. Left alone, Rollup
 * makes some sixty small files of these, each a request. A chunk takes its roots and all that they
 * import, unless a chunk before it has them.
 */
const ROOTS = {
  shell: [
    'vite/preload-helper.js',
    'common/site-url.ts',
    'common/wake.ts',
    'progress/glance.ts',
    'language/use-language.ts',
    'puzzles/check-whole.ts',
    'shell/wake-page.ts',
    'glossary/wake-terms.ts',
    'exercises/wake-exercises.ts',
    'games/wake-games.ts',
    'lesson/watch-figures.ts',
  ],
  player: [
    'lesson/wake-figures.ts',
    // What the puzzles share, which the first of them would otherwise take.
    'puzzles/story/tell.ts',
    'puzzles/story/words.ts',
    'puzzles/story/keep-latest.ts',
    'boards/BoardFrame.tsx',
    'boards/Piece.tsx',
  ],
  tree: ['views/tree/RunTreeView.tsx'],
  array: ['views/array/ArrayView.tsx'],
  ...Object.fromEntries(
    ['arrows', 'hanoi', 'maze'].map((name) => [
      name,
      [`puzzles/${name}/program-parts.ts`, `boards/${name}/Board.tsx`],
    ]),
  ),
  // A traced program has its own copy of its helpers, which in one file compresses to very little.
  'maze-loops': ['maze/programs/greedy-loop.ts', 'maze/programs/depth-first-stack.ts'],
  'maze-recursions': [
    'maze/programs/greedy-recursive.ts',
    'maze/programs/depth-first-recursive.ts',
  ],
};

function assignChunks(graph: Rollup.ManualChunkMeta): Map<string, string> {
  const chunkOf = new Map<string, string>();
  function add(id: string, chunk: string): void {
    if (chunkOf.has(id)) return;
    // Left to Astro, a style sheet is the file that the page already links to. The player takes its
    // own, or every script that imports it would list a dozen.
    if (id.endsWith('.css') && chunk !== 'player') return;
    chunkOf.set(id, chunk);
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) add(imported, chunk);
  }
  const ids = [...graph.getModuleIds()];
  for (const [chunk, roots] of Object.entries(ROOTS)) {
    for (const root of roots) {
      const id = ids.find((candidate) => candidate.endsWith(root));
      if (!id) throw new Error(`The ${chunk} chunk's root, ${root}, is not in the build.`);
      add(id, chunk);
    }
  }
  return chunkOf;
}

/** Rollup's own names for what the turtle's lesson adds, which is the nearest to its budget. */
const TURTLE_CHUNKS = ['DrawingView', 'drawing', 'example-subject', 'example-input'];

/** Terser saves about 4% on Vite's own minifier, but is too slow to run on the whole site. */
const tighterChunks: Plugin = {
  name: 'tighter-chunks',
  renderChunk: {
    order: 'post',
    async handler(code, { name, moduleIds }) {
      const isShared = name in ROOTS || TURTLE_CHUNKS.includes(name);
      if (!isShared && !moduleIds.some((id) => id.endsWith('?traced'))) return;
      // Functions that stand together compress better, except in the shell, which is mostly Preact.
      const compress = { passes: 3, hoist_funs: name !== 'shell' };
      const once = await minify(code, { module: true, ecma: 2020, compress });
      // Its short names are chosen by the letters in what it is given, and suit its own output better.
      return (await minify(once.code ?? code, { module: true, ecma: 2020 })).code;
    },
  },
};

export function sharedChunks(): AstroIntegration {
  let chunkOf: Map<string, string> | undefined;
  const manualChunks: Rollup.GetManualChunk = (id, graph) => {
    chunkOf ??= assignChunks(graph);
    return chunkOf.get(id);
  };
  const configs = {
    client: {
      plugins: [tighterChunks],
      // A chunk already names all that it needs, direct or not. Preloading would save one round
      // trip, but put a list of those names beside every `import()`. Style sheets load either way.
      build: { modulePreload: false, rollupOptions: { output: { manualChunks } } },
    },
    // The code that renders pages is run once and thrown away, so trimming it only costs time.
    server: { build: { rollupOptions: { treeshake: false } } },
  };
  return {
    name: 'shared-chunks',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) => updateConfig(configs[target]),
    },
  };
}
