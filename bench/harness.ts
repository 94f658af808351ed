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

/** The median time of several runs, after one to warm up. */
export async function medianMilliseconds(work: () => unknown, runs = 5): Promise<number> {
  await work();
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    globalThis.gc?.();
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
