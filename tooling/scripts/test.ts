import { existsSync, readFileSync, rmSync } from 'node:fs';
import { run } from './run.ts';

const UNIT_REPORT = '.cache/unit-tests.json';
const BROWSER_REPORT = '.cache/browser-tests.json';

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

type Counts = Record<string, number>;

/** A runner that fails without reporting a failed test counts as one failure. */
function runSuite<Report>(command: string, path: string, read: (report: Report) => Tally): Tally {
  rmSync(path, { force: true });
  const succeeded = run(command);
  if (!existsSync(path)) return { passed: 0, failed: 1, skipped: 0 };
  const tally = read(JSON.parse(readFileSync(path, 'utf8')));
  return succeeded ? tally : { ...tally, failed: Math.max(1, tally.failed) };
}

const unit = runSuite(
  `vitest run --reporter=default --reporter=json --outputFile.json=${UNIT_REPORT}`,
  UNIT_REPORT,
  (counts: Counts) => ({
    passed: counts.numPassedTests,
    failed: counts.numFailedTests,
    skipped: counts.numPendingTests,
  }),
);
const browser = runSuite(
  'npm run --silent install-browser && playwright test',
  BROWSER_REPORT,
  ({ stats }: { stats: Counts }) => ({
    passed: stats.expected + stats.flaky,
    failed: stats.unexpected,
    skipped: stats.skipped,
  }),
);

const total = (count: keyof Tally): number => unit[count] + browser[count];
const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
console.log(`\n${total('passed')} passed, ${total('failed')} failed${skipped}`);
process.exitCode = total('failed') > 0 ? 1 : 0;
