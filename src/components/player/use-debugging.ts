import { useCallback, useState } from 'preact/hooks';
import type { Position } from '../../lib/trace/run.ts';
import type { Place } from '../../lib/trace/timeline.ts';
import type { Breakpoints } from '../views/code/CodeView.tsx';

export interface Debugging {
  readonly breakpoints: Breakpoints & { readonly size: number };
  /** The value whose last change the reader has asked about. */
  readonly asked: { readonly place: Place; readonly name: string } | null;
  ask(place: Place, name: string): void;
}

export function useDebugging(): Debugging {
  const [positions, setPositions] = useState<readonly Position[]>([]);
  const [asked, setAsked] = useState<Debugging['asked']>(null);
  const others = ({ file, line }: Position): Position[] =>
    positions.filter((other) => other.line !== line || other.file !== file);
  const has = ({ file, line }: Position): boolean =>
    positions.some((other) => other.line === line && other.file === file);
  return {
    breakpoints: {
      size: positions.length,
      has,
      toggle: (position) =>
        setPositions(has(position) ? others(position) : [...positions, position]),
    },
    asked,
    ask: useCallback((place, name) => setAsked({ place, name }), []),
  };
}
