import { minify_sync } from 'terser';
import { rewritePages } from './site-files.ts';

const INLINE_SCRIPT = /<script(?![^>]*\s(?:src=|type="application\/json"))[^>]*>(.*?)<\/script>/gs;

export function inlineScripts(html: string): string[] {
  return [...html.matchAll(INLINE_SCRIPT)].map(([, script]) => script);
}

/**
 * Astro leaves an inline script as it was written, comments and all. Terser adds no newer syntax
 * than a script has, so the one for old browsers still runs in them.
 */
export function minifyInlineScripts(folder: string): void {
  const minified = new Map<string, string>();
  rewritePages(folder, (html) =>
    html.replace(INLINE_SCRIPT, (element, script: string) => {
      const short = minified.get(script) ?? minify_sync(script).code ?? script;
      minified.set(script, short);
      return element.replace(script, () => short);
    }),
  );
}
