import { useMemo, useRef } from 'preact/hooks';
import { hasAsked } from '../../../lib/trace/asides.ts';
import { faultIn } from '../../../lib/trace/outcome.ts';
import { findLandmark, type Landmark } from '../landmark.ts';
import { type Bookmark, bookmarkAt, findBookmark } from './bookmark.ts';
import type { Input, RunResult } from './subject.ts';

interface Opening {
  /** Where the run on screen opens. */
  readonly startAt: number | undefined;
  /** It has no step of the name that was asked for. */
  readonly isMissing: boolean;
  /** Notes a step that the reader went to. */
  remember(step: number): void;
  /** Other code is about to run, in which the reader's place means nothing. */
  forget(): void;
}

/**
 * Where each new run opens: where the reader was, if it has the same input, as after a switch of
 * language; and otherwise at `wanted`.
 */
export function useOpening(
  result: RunResult | null,
  wanted: number | Landmark | undefined,
  restartKey: unknown,
): Opening {
  const place = useRef<{ input: Input; restartKey: unknown; bookmark: Bookmark } | null>(null);
  const opening = useMemo(() => {
    const step = result ? find(result) : undefined;
    return { startAt: step ?? undefined, isMissing: step === null };
  }, [result, restartKey]);

  function find(run: RunResult): number | null | undefined {
    const kept = place.current;
    if (kept?.input === run.input && kept.restartKey === restartKey) {
      return findBookmark(kept.bookmark, run) ?? undefined;
    }
    // A conversation opens where it has got to.
    const { recording } = run;
    if (wanted === undefined && hasAsked(recording) && !faultIn(recording.outcome))
      return recording.length - 1;
    return typeof wanted === 'string' ? findLandmark(wanted, run.recording, run.story) : wanted;
  }

  return {
    ...opening,
    remember(step) {
      if (!result) return;
      place.current = { input: result.input, restartKey, bookmark: bookmarkAt(step, result) };
    },
    forget() {
      place.current = null;
    },
  };
}
