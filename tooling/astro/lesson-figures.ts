import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import { FIGURE_FOLDER, figureFiles } from '../../src/components/lesson/build/figure-files.ts';

/** Throws where two figures have one id, or a phrase links to a figure that its page lacks. */
export function checkFigureLinks(page: string, html: string): void {
  const ids = [...html.matchAll(/<figure[^>]* id="(figure-[^"]+)"/g)].map(([, id]) => id);
  const linkIds = [...html.matchAll(/<figure[^>]* data-figure="([^"]+)"/g)].map(([, id]) => id);
  const twice = [...ids, ...linkIds].find((id, index, all) => all.indexOf(id) !== index);
  if (twice) throw new Error(`${page} has two figures with the id "${twice}".`);
  for (const [, id] of html.matchAll(/href="#(figure-[^"]+)"/g)) {
    if (!ids.includes(id)) throw new Error(`${page} links to "${id}", but has no such figure.`);
  }
}

/** Publishes the files that figures asked for as they were rendered, and checks links to them. */
export function lessonFigures(): AstroIntegration {
  return {
    name: 'lesson-figures',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const json = figureFiles.get(request.url?.slice(1) ?? '');
          if (!json) return next();
          response.setHeader('Content-Type', 'application/json').end(json);
        });
      },
      'astro:build:done': ({ dir, pages }) => {
        mkdirSync(new URL(FIGURE_FOLDER, dir), { recursive: true });
        for (const [path, json] of figureFiles) writeFileSync(new URL(path, dir), json);
        for (const { pathname } of pages.filter((page) => page.pathname.startsWith('lessons/'))) {
          checkFigureLinks(pathname, readFileSync(new URL(`${pathname}index.html`, dir), 'utf8'));
        }
      },
    },
  };
}
