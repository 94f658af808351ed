import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../lib/common/input-error.ts';

/** The built site, which lies beside the built command: `dist/site` and `dist/package`. */
export function siteFolder(): string {
  const folder = join(fileURLToPath(import.meta.url), '../../site');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new InputError('The site has not been built. Run "npm run build" first.');
  }
  return folder;
}
