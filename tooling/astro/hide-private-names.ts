import type { Plugin } from 'vite';

const CLASS_FILES = /\/src\/lib\/(trace|puzzles)\/[^?]*\.ts$/;

/** Rewrites `private name` as `#name`, which a minifier may shorten, where only `this` reads it. */
function withHiddenNames(source: string): string {
  const unpacked = (source.match(/\{[^{}]*\} = this;/g) ?? []).join();
  let code = source;
  for (const [, name] of source.matchAll(/^ {2}private (?:readonly |get )?(\w+)/gm)) {
    const isReadOtherwise =
      new RegExp(`(?<!this|\\.\\.)\\.${name}\\b`).test(source) ||
      new RegExp(`\\b${name}\\b`).test(unpacked);
    if (isReadOtherwise) continue;
    code = code
      .replace(new RegExp(`^  private (readonly |get )?${name}\\b`, 'gm'), `  $1#${name}`)
      .replace(new RegExp(`\\bthis\\.${name}\\b`, 'g'), `this.#${name}`);
  }
  return code;
}

export const hidePrivateNames: Plugin = {
  name: 'stackbook:hide-private-names',
  enforce: 'pre',
  transform: (source, id) =>
    CLASS_FILES.test(id) && source.split(/\bclass \w+/).length === 2
      ? { code: withHiddenNames(source), map: null }
      : null,
};
