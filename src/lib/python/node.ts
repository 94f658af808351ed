import { readEngineFiles, startProcess } from './node-engine.ts';
import { createRunner } from './runner.ts';

export const runPython = createRunner(async () => ({
  ...(await readEngineFiles()),
  launch: startProcess,
}));
