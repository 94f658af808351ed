import type { RunOptions } from './run-code.ts';

/** The limits on code that is not ours, in any language. */
export const SANDBOX_LIMITS = {
  steps: 2_000_000,
  frames: 1_000,
  /** As far as a Python program can raise `frames`, with `sys.setrecursionlimit`. */
  mostFrames: 50_000,
  outputBytes: 1_000_000,
  /** For the program, and as much again for its trace. */
  memoryBytes: 256 * 2 ** 20,
  /** Terms have room of their own. A run that fills it goes on without them. */
  terms: 12_000_000,
  sourceBytes: 200_000,
  milliseconds: 30_000,
} as const;

export type RunLimits = Required<NonNullable<RunOptions['limits']>>;

/** The limits for one run: those asked for, where they are lower than the sandbox's. */
export function limitsFor(asked: RunOptions['limits'] = {}): RunLimits {
  const lower = (name: keyof RunLimits): number =>
    (asked[name] ?? Infinity) < SANDBOX_LIMITS[name]
      ? (asked[name] as number)
      : SANDBOX_LIMITS[name];
  return {
    steps: lower('steps'),
    frames: lower('frames'),
    outputBytes: lower('outputBytes'),
    milliseconds: lower('milliseconds'),
  };
}

/** The most frames that a program may ask for: never more than its caller allowed. */
export function mostFramesFor({ frames }: RunOptions['limits'] = {}): number {
  const { mostFrames } = SANDBOX_LIMITS;
  return frames !== undefined && frames < mostFrames ? frames : mostFrames;
}

export const isTooLong = (text: string): boolean =>
  text.length > SANDBOX_LIMITS.sourceBytes ||
  new TextEncoder().encode(text).length > SANDBOX_LIMITS.sourceBytes;
