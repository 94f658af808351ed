import type { RunCode } from '../../lib/sandbox/run-code.ts';

/** The sandbox for the run's language, fetched on first use. */
export const runInSandbox: RunCode = async (run, options) => {
  const runCode =
    run.language === 'python'
      ? (await import('../language/run-python.ts')).runPython
      : (await import('../../lib/sandbox/browser.ts')).runCode;
  return runCode(run, options);
};
