/** One measurement beside its baseline from the same run. */
export interface Row {
  readonly what: string;
  readonly ours: string;
  readonly baseline?: string;
  /** How the two compare, such as "31 times as fast". */
  readonly ratio?: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** The milliseconds for which this process, with its workers, has had a CPU. Load adds little to it. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The median time of each job over several runs, after one to warm up. The jobs take turns, so
 * that a machine whose speed drifts slows them alike.
 */
export async function mediansInTurn(
  jobs: (() => unknown)[],
  runs = 5,
  now = () => performance.now(),
): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let run = 0; run <= runs; run++) {
    for (const [index, job] of jobs.entries()) {
      globalThis.gc?.();
      const start = now();
      await job();
      if (run > 0) times[index].push(now() - start);
    }
  }
  return times.map(median);
}

export async function medianMilliseconds(job: () => unknown, runs = 5): Promise<number> {
  return (await mediansInTurn([job], runs))[0];
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
