import type { Case } from '../../authoring.ts';

/** The same cases, which now also fail a right answer that took too many calls. */
export function withinCalls(cases: Case[], most: (...args: number[]) => number): Case[] {
  return cases.map((one) => ({
    ...one,
    judge(run) {
      const allowed = most(...one.args.map(Number));
      const made = run.recording.callCount;
      const waste = `The answer is right, but it takes ${made} calls, and ${allowed} are enough.`;
      return one.judge(run) ?? (made > allowed ? { message: waste } : null);
    },
  }));
}
