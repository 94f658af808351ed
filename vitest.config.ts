import { defineConfig } from 'vitest/config';
import { stackbookPlugins } from './tooling/vite/plugins.ts';

export default defineConfig({
  plugins: stackbookPlugins(),
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
