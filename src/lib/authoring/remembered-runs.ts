import type { RunCode } from '../sandbox/run-code.ts';
import type { Recording } from '../trace/timeline.ts';

const MOST_RUNS = 600;
const MOST_STEPS = 300_000;

/** The same program always makes the same run, unless it was cut short from outside. */
function isRepeatable({ outcome }: Recording): boolean {
  return outcome?.status !== 'limit' || outcome.limit === 'steps' || outcome.limit === 'frames';
}

/** Keeps the latest runs, so that an edit costs only those that it changes. */
export function rememberingRuns(runCode: RunCode): RunCode {
  const kept = new Map<string, Recording>();
  let steps = 0;

  function forget(key: string): void {
    steps -= kept.get(key)?.length ?? 0;
    kept.delete(key);
  }

  return async (run, options) => {
    const key = JSON.stringify([run, options?.limits]);
    const recording = kept.get(key) ?? (await runCode(run, options));
    if (!isRepeatable(recording) || recording.length > MOST_STEPS / 4) return recording;
    forget(key);
    kept.set(key, recording);
    steps += recording.length;
    for (const oldest of kept.keys()) {
      if (kept.size <= MOST_RUNS && steps <= MOST_STEPS) break;
      forget(oldest);
    }
    return recording;
  };
}
