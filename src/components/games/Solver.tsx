import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LabPlayer, type LabPlayerProps } from '../lab/LabPlayer.tsx';
import { messages } from './messages.ts';

/** The player that "Solve from here" opens below a game. */
export function Solver({ onClose, ...run }: LabPlayerProps & { onClose: () => void }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.scrollIntoView({ block: 'start' }), []);

  function close(): void {
    holder.current?.parentElement?.querySelector<HTMLElement>('.game-bar > :last-child')?.focus();
    onClose();
  }

  return (
    <div ref={holder} class="game-solver column">
      <LabPlayer {...run} />
      <button type="button" class="button small quiet" onClick={close}>
        {messages.closeSolver}
      </button>
    </div>
  );
}
