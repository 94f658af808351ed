import type { RunCode } from '../../lib/sandbox/run-code.ts';

const entries = import.meta.glob<RunCode>('../../lib/sandbox/browser.ts', { import: 'runCode' });

/** The sandbox, fetched on first use. */
export const runInSandbox: RunCode = async (run, options) => {
  const [load] = Object.values(entries);
  return (await load())(run, options);
};
