import type { Plugin } from 'vite';

/** The plugins that the site, the tests, the package and the benchmarks all build with. */
export function stackbookPlugins(): Plugin[] {
  return [];
}
