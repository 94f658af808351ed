import { limitOutcome } from '../sandbox/explain-limit.ts';
import { isTooLong, limitsFor, mostFramesFor, SANDBOX_LIMITS } from '../sandbox/limits.ts';
import type { RunOptions } from '../sandbox/run-code.ts';
import { unlessStopped } from '../sandbox/unless-stopped.ts';
import type { Chunk } from '../trace/chunk.ts';
import { GrowingRecording } from '../trace/growing-recording.ts';
import { throttled } from '../trace/record-in-worker.ts';
import type { Outcome, Run } from '../trace/run.ts';
import { follow as followTerm } from '../trace/store/follow.ts';
import type { Recording } from '../trace/timeline.ts';
import type { Engine } from './engine/protocol.ts';
import { EngineKeeper, type Platform } from './engine-keeper.ts';
import { notes } from './messages.ts';
import { RunFollower, type Verdict } from './run-follower.ts';

export interface PythonOptions extends RunOptions {
  readonly onChunk?: (chunk: Chunk) => void;
}

/** A `RunCode` for Python. */
export type RunPython = (run: Run, options?: PythonOptions) => Promise<Recording>;

/** Runs one program at a time, on one engine that is kept warm. */
export function createRunner(platform: Platform): RunPython {
  const keeper = new EngineKeeper(platform);
  let queue: Promise<unknown> = Promise.resolve();

  function follow(engine: Engine, run: Run, options: PythonOptions, recording: GrowingRecording) {
    const { signal, onGrowth, onChunk } = options;
    const { milliseconds, ...usual } = limitsFor(options.limits);
    const limits = {
      ...usual,
      mostFrames: mostFramesFor(options.limits),
      terms: SANDBOX_LIMITS.terms,
    };
    const grew = throttled(() => onGrowth?.(recording));
    const follower = new RunFollower(run.files, limits, recording, (chunk) => {
      onChunk?.(chunk);
      if (recording.length > 0) grew();
    });

    return new Promise<Outcome>((resolve) => {
      const stop = (): void => end(follower.abandon('stopped'));
      const timer = setTimeout(() => end(follower.abandon('time')), milliseconds);

      function end(verdict: Verdict | null): void {
        if (!verdict) return;
        clearTimeout(timer);
        signal?.removeEventListener('abort', stop);
        if (verdict.isEngineLost) keeper.discard();
        resolve(verdict.outcome);
      }

      signal?.addEventListener('abort', stop);
      keeper.onReport = (report) => end(follower.take(report));
      engine.send({ kind: 'run', job: { ...run, limits, notes }, milliseconds });
    });
  }

  async function takeTurn(run: Run, options: PythonOptions, recording: GrowingRecording) {
    const earlier = queue;
    let leave = (): void => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    queue = earlier.then(() => left);
    try {
      await unlessStopped(earlier, options.signal);
      if (options.signal?.aborted) return null;
      keeper.onProgress = options.onLoading ?? (() => {});
      try {
        const engine = await unlessStopped(keeper.acquire(), options.signal);
        return engine && !options.signal?.aborted
          ? await follow(engine, run, options, recording)
          : null;
      } finally {
        keeper.release();
      }
    } finally {
      leave();
    }
  }

  return async (run, options = {}) => {
    const recording = new GrowingRecording('python', followTerm);
    const outcome = run.files.some(({ text }) => isTooLong(text))
      ? limitOutcome(recording, 'source', run.files)
      : await takeTurn(run, options, recording);
    recording.finish(outcome ?? limitOutcome(recording, 'stopped', run.files));
    return recording;
  };
}
