import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../lib/common/input-error.ts';
import { record } from '../../../lib/trace/record.ts';
import { lazyPart } from '../lazy-part.tsx';
import { messages } from '../messages.ts';
import type { Request, Take } from './subject.ts';

export interface Taking {
  /** The last run that got under way; null until there has been one. */
  readonly take: Take | null;
  /** The run that was asked for, once it has ended. It has no steps if it could not start. */
  readonly latest: Take | null;
  /** Why the input was refused. */
  readonly refusal: string | null;
  /** Progress and Stop while a slow run goes on. It must be drawn, as it does the running. */
  readonly progress: JSX.Element | null;
}

/** A run this short is over before a worker could have started. */
const QUICK_STEPS = 30_000;
const QUICK_CELLS = 10_000;

const SlowRun = lazyPart(messages.parts.run, async () => (await import('./SlowRun.tsx')).SlowRun);

/** Runs at once whatever can be. Throws `InputError` for a bad input. */
export function quickTake({ subject, input, inPython, edit }: Request): Take | null {
  const args = subject.args(input);
  const isLarge = !subject.record && (args as unknown[]).flat(2).length > QUICK_CELLS;
  if (inPython || edit || isLarge) return null;
  const recording =
    subject.record?.(args) ??
    record(subject.traced, { name: subject.entry, args, limits: { steps: QUICK_STEPS } });
  const { outcome } = recording;
  if (!subject.record && outcome?.status === 'limit' && outcome.limit === 'steps') return null;
  return { recording, story: subject.tell?.(recording), files: subject.files, input };
}

export function useTake(wanted: Request): Taking {
  const request = useMemo(
    () => wanted,
    [wanted.subject, wanted.input, wanted.inPython, wanted.edit],
  );
  const quick = useMemo(() => {
    try {
      return quickTake(request);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }, [request]);
  const [slow, setSlow] = useState<{ request: Request; take: Take | null } | null>(null);
  const lastGood = useRef<Take | null>(null);

  const refusal = typeof quick === 'string' ? quick : null;
  const hasEnded = quick !== null || slow?.request === request;
  const latest = typeof quick === 'string' || !hasEnded ? null : (quick ?? slow?.take ?? null);
  if (latest?.recording.length) lastGood.current = latest;
  const progress = hasEnded ? null : (
    <SlowRun request={request} onEnd={(take) => setSlow({ request, take })} />
  );
  return { take: lastGood.current, latest, refusal, progress };
}
