import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import relativeLinks from 'astro-relative-links';
import { clientTouch } from './tooling/astro/client-touch.ts';
import { finishSite } from './tooling/astro/finish-site.ts';
import { lessonFigures } from './tooling/astro/lesson-figures.ts';
import { readingChunks } from './tooling/astro/reading-chunks.ts';
import { stackbookPlugins } from './tooling/vite/plugins.ts';
import { skipBabel } from './tooling/vite/skip-babel.ts';

export default defineConfig({
  outDir: 'dist/site',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [
    preact(),
    mdx(),
    clientTouch(),
    lessonFigures(),
    readingChunks(),
    relativeLinks(),
    finishSite(),
  ],
  vite: {
    plugins: [...stackbookPlugins(), skipBabel()],
    // These three, with relativeLinks, let the built site run from any folder.
    experimental: {
      renderBuiltUrl: (file, { ssr }) => (ssr ? `/${file}` : { relative: true }),
    },
    worker: { format: 'es', plugins: stackbookPlugins },
    build: { assetsInlineLimit: 0, reportCompressedSize: false },
  },
});
