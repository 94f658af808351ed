import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { minifyInlineScripts } from './inline-scripts.ts';
import { writeSearchIndex } from './search-index.ts';
import { writeSecurityPolicies } from './security-policy.ts';
import { writeServiceWorker } from './service-worker.ts';

const afterRelativeLinks: AstroIntegration = {
  name: 'finish-site',
  hooks: {
    // In this order: each step hashes what the one before it wrote.
    'astro:build:done': async ({ dir }) => {
      const folder = fileURLToPath(dir);
      await writeSearchIndex(folder);
      minifyInlineScripts(folder);
      writeSecurityPolicies(folder);
      writeServiceWorker(folder);
    },
  },
};

/** Adds itself late, as `astro-relative-links` does, so that it runs after that. */
export function finishSite(): AstroIntegration {
  return {
    name: 'queue-finish-site',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ integrations: [afterRelativeLinks] });
      },
    },
  };
}
