import { chmodSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { bundleForNode } from '../vite/node-bundle.ts';

const ENTRIES = 'src/lib/entries';
const libraries = readdirSync(ENTRIES).map((file) => [basename(file, '.ts'), `${ENTRIES}/${file}`]);

await bundleForNode({ cli: 'src/cli/main.ts', ...Object.fromEntries(libraries) }, 'dist/package');
chmodSync('dist/package/cli.js', 0o755);
