import type { Recording } from '../trace/timeline.ts';
import type { RunCode } from './run-code.ts';

const MOST_BYTES = 48_000_000;
/** What a recording holds beside its trace, roughly. */
const OVERHEAD_BYTES = 8000;

/** A run gives the same trace every time, and a class, or a lesson as it is edited, asks for the same runs again and again. */
export function rememberingRuns(runCode: RunCode): RunCode {
  const recordings = new Map<string, Recording>();
  let bytes = 0;
  const costOf = (key: string, recording: Recording): number =>
    2 * key.length + recording.byteLength + OVERHEAD_BYTES;

  return async (run, options) => {
    const key = JSON.stringify([run, options?.limits]);
    const known = recordings.get(key);
    const recording = known ?? (await runCode(run, options));
    const { outcome } = recording;
    // These two depend on the computer, not on the program.
    if (outcome?.status === 'limit' && ['time', 'stopped'].includes(outcome.limit))
      return recording;
    // A map keeps its order, so the run least lately used comes first.
    if (!recordings.delete(key)) bytes += costOf(key, recording);
    recordings.set(key, recording);
    for (const [oldKey, old] of recordings) {
      if (bytes <= MOST_BYTES) break;
      recordings.delete(oldKey);
      bytes -= costOf(oldKey, old);
    }
    return recording;
  };
}
