import { importCandidates } from './import-candidates.ts';

/** The modules that the sandbox supplies: Node's pure ones, two packages for input, and the turtle. */
export const BUILT_IN_MODULES = [
  'assert',
  'assert/strict',
  'buffer',
  'console',
  'events',
  'fs',
  'fs/promises',
  'module',
  'os',
  'path',
  'perf_hooks',
  'process',
  'prompt-sync',
  'readline',
  'readline/promises',
  'readline-sync',
  'timers',
  'timers/promises',
  'turtle',
  'url',
  'util',
] as const;

export type BuiltInModule = (typeof BUILT_IN_MODULES)[number];

const LEFT_OUT_MODULES =
  /^(node:.+|https?|http2|net|tls|dgram|dns|child_process|cluster|worker_threads|vm|v8|crypto|zlib|stream|tty|repl|querystring|async_hooks|string_decoder)$/;

export function builtInModule(specifier: string): BuiltInModule | undefined {
  const name = specifier.replace(/^node:|^stackbook\/(?=turtle$)/, '');
  return BUILT_IN_MODULES.find((known) => known === name);
}

/** The name of one of Node's modules that the sandbox does not supply. */
export function leftOutModule(specifier: string): string | undefined {
  const isLeftOut = LEFT_OUT_MODULES.test(specifier) && !builtInModule(specifier);
  return isLeftOut ? specifier.replace(/^node:/, '') : undefined;
}

/** The files that `require` or `import` may mean, in the order that they are tried. */
export function moduleCandidates(specifier: string, importer: string): string[] {
  const relative = /^\.\.?$/.test(specifier) ? `${specifier}/` : specifier;
  const files = importCandidates(relative, importer);
  const [path] = files;
  const folder = path === '' || path.endsWith('/') ? path : `${path}/`;
  const inFolder = [`${folder}index.js`, `${folder}index.ts`];
  if (folder === path) return inFolder;
  const isTypeScript = /\.[cm]?ts$/.test(importer);
  const [, asTypeScript, asJavaScript, ...rest] = files;
  const endings = isTypeScript ? [asTypeScript, asJavaScript] : [asJavaScript, asTypeScript];
  return [path, ...endings, ...rest, `${path}.json`, ...inFolder];
}

const STRING = /['"`]([^'"`\n\0]{1,200})['"`]/g;
const JOINED = /\b__dirname((?:\s*,\s*['"`][^'"`\n\0]{1,200}['"`]){1,8})/g;

/** The paths that a file spells piece by piece, as in `path.join(__dirname, '..', 'lib.js')`. */
export function joinedPaths(text: string): string[] {
  return Array.from(text.matchAll(JOINED), ([, list]) =>
    ['.', ...Array.from(list.matchAll(STRING), ([, piece]) => piece)]
      .join('/')
      .replace(/\/+/g, '/'),
  );
}
