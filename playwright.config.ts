import { defineConfig } from '@playwright/test';
import { findChromium } from './tooling/browsers.ts';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : '50%',
  // A test that passes only at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: '.cache/browser-tests.json' }]],
  use: {
    viewport: { width: 1280, height: 720 },
    // The offline tests turn this on; elsewhere it would fetch the whole site for every test.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--host-resolver-rules=MAP school.test 127.0.0.1', '--no-proxy-server'],
    },
  },
});
