import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file of the built site, by its address within the site. */
export function siteFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

export function sitePages(folder: string): string[] {
  return siteFiles(folder).filter((path) => path.endsWith('.html'));
}

export function rewritePages(folder: string, rewrite: (html: string) => string): void {
  for (const page of sitePages(folder)) {
    const path = join(folder, page);
    writeFileSync(path, rewrite(readFileSync(path, 'utf8')));
  }
}
