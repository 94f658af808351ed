import { useCallback, useMemo, useState } from 'preact/hooks';
import type { Place } from '../../lib/trace/timeline.ts';
import type { PlayerProps } from './player-props.ts';
import { type SetBreakpoints, useBreakpoints } from './use-breakpoints.ts';

export interface Debugging {
  readonly breakpoints: SetBreakpoints;
  /** The value whose last change the reader has asked about. */
  readonly asked: { readonly place: Place; readonly name: string } | null;
  ask(place: Place, name: string): void;
}

type DebuggingProps = Pick<PlayerProps, 'recording' | 'files' | 'keptBreakpoints'>;

export function useDebugging({ recording, files, keptBreakpoints }: DebuggingProps): Debugging {
  const breakpoints = useBreakpoints(files, keptBreakpoints);

  // A place is a number that means something else in another run, so a question ends with its run.
  const run = useMemo(() => ({}), [recording]);
  const [question, setQuestion] = useState<{ run: object; place: Place; name: string }>();
  return {
    breakpoints,
    asked: question?.run === run ? question : null,
    ask: useCallback((place, name) => setQuestion({ run, place, name }), [run]),
  };
}
