import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../lib/common/input-error.ts';
import { lazyPart } from '../../common/lazy-part.tsx';
import { messages } from './messages.ts';
import { runAtOnce } from './run-at-once.ts';
import type { RunRequest, RunResult } from './subject.ts';

export interface RunState {
  /** The last run that got under way; null until there has been one. */
  readonly result: RunResult | null;
  /** The run that was asked for, once it has ended. It has no steps if it could not start. */
  readonly latest: RunResult | null;
  /** Why the input was refused. */
  readonly refusal: string | null;
  /** Progress and Stop while a slow run goes on. It must be drawn, as it does the running. */
  readonly progress: JSX.Element | null;
  /** The result is in another language than was asked for, and no other is on its way. */
  readonly isLeftBehind: boolean;
}

const SlowRun = lazyPart(messages.parts.run, async () => (await import('./SlowRun.tsx')).SlowRun);

/** Runs a request: at once if that is quick, and else in the background. */
export function useRunResult(wanted: RunRequest): RunState {
  const request = useMemo(
    () => wanted,
    [wanted.subject, wanted.input, wanted.language, wanted.edit, wanted.typed],
  );
  const quick = useMemo(() => {
    try {
      return runAtOnce(request);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }, [request]);
  const [slow, setSlow] = useState<{ request: RunRequest; result: RunResult | null } | null>(null);
  const lastGood = useRef<RunResult | null>(null);

  const refusal = typeof quick === 'string' ? quick : null;
  const hasEnded = quick !== null || slow?.request === request;
  const latest = typeof quick === 'string' || !hasEnded ? null : (quick ?? slow?.result ?? null);
  if (latest?.recording.length) lastGood.current = latest;
  const progress = hasEnded ? null : (
    <SlowRun request={request} onEnd={(result) => setSlow({ request, result })} />
  );
  const result = lastGood.current;
  const isLeftBehind = hasEnded && !!result && result.recording.language !== request.language;
  return { result, latest, refusal, progress, isLeftBehind };
}
