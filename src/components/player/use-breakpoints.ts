import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Position, SourceFile } from '../../lib/trace/run.ts';
import { memoryStore, type Store } from '../common/store.ts';
import { useLazy } from '../common/use-lazy.ts';
import type { Breakpoints } from '../views/code/CodeView.tsx';
import { type Breakpoint, positionOf } from './breakpoints.ts';

export interface SetBreakpoints extends Breakpoints {
  readonly size: number;
  linesIn(file: string): number[];
}

const isAt = (position: Position | null, { file, line }: Position): boolean =>
  position?.line === line && position.file === file;

/** The breakpoints that lie in some files. An editor and its player share them through `kept`. */
export function useBreakpoints(
  files: readonly SourceFile[],
  kept?: Store<readonly Breakpoint[]>,
): SetBreakpoints {
  const [store] = useState(() => kept ?? memoryStore<readonly Breakpoint[]>([]));
  const [all, setAll] = useState(store.read);
  useEffect(() => store.subscribe(() => setAll(store.read())), []);
  // Most readers of a lesson set no breakpoint, so following one through edits is loaded with the first.
  const follow = useLazy(() => import('./follow-lines.ts'), all.length > 0).value?.followLines;
  const positions = useMemo(
    () => all.map((each) => positionOf(each, files, follow)),
    [all, files, follow],
  );
  const has = (position: Position): boolean => positions.some((other) => isAt(other, position));

  function toggle(position: Position): void {
    const file = files.find(({ name }) => name === position.file) ?? files[0];
    store.update(() =>
      has(position)
        ? all.filter((_, index) => !isAt(positions[index], position))
        : [...all, { file, line: position.line }],
    );
  }

  return {
    size: positions.filter(Boolean).length,
    has,
    toggle,
    linesIn: (file) => positions.flatMap((at) => (at?.file === file ? [at.line] : [])),
  };
}
