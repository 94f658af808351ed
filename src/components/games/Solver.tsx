import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ProgramPlayer, type ProgramPlayerProps } from '../player/live/ProgramPlayer.tsx';
import type { RunShare } from '../player/live/subject.ts';
import { messages } from './messages.ts';

/** The player that "Solve from here" opens below a game. */
export function Solver({
  onClose,
  ...run
}: ProgramPlayerProps & { onClose: () => void }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.scrollIntoView({ block: 'start' }), []);

  const share: RunShare = {
    title: messages.solverTitle,
    address: async (view, result) =>
      (await import('./solver-address.ts')).solverAddress(run.program, view, result),
  };

  function close(): void {
    holder.current?.parentElement?.querySelector<HTMLElement>('.game-bar > :last-child')?.focus();
    onClose();
  }

  return (
    <div ref={holder} class="game-solver column">
      <ProgramPlayer {...run} share={share} />
      <button type="button" class="button small quiet" onClick={close}>
        {messages.closeSolver}
      </button>
    </div>
  );
}
