import type { EngineName } from '../languages/description.ts';
import { LANGUAGES } from '../languages/languages.ts';
import type { RunCode, RunOptions } from '../sandbox/run-code.ts';
import type { Input, Run } from '../trace/run.ts';
import type { Recording } from '../trace/timeline.ts';

/** As `RunCode`, but the input may be given as its text alone. */
export type RunInEngines = (
  run: Omit<Run, 'input'> & { readonly input?: Input | string },
  options?: RunOptions,
) => Promise<Recording>;

/** Runs each program in its language's engine, which is loaded when it is first needed. */
export function runInEngines(engines: Record<EngineName, () => Promise<RunCode>>): RunInEngines {
  return async ({ input, ...rest }, options) => {
    const run = { ...rest, input: typeof input === 'string' ? { text: input } : input };
    return (await engines[LANGUAGES[run.language].engine]())(run, options);
  };
}
