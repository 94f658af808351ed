import type { RunCode } from '../../lib/sandbox/run-code.ts';

/** The sandbox, fetched on first use. */
export const runInSandbox: RunCode = async (run, options) => {
  const { runCode } = await import('../../lib/sandbox/browser.ts');
  return runCode(run, options);
};
