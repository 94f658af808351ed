import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Evidence } from '../../lib/exercises/exercise.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { useLazy } from '../common/use-lazy.ts';
import { messages } from './messages.ts';

interface EvidencePanelProps {
  readonly evidence: Evidence;
  readonly opensItself: boolean;
}

/** The run behind a verdict. The player loads when it is first opened. */
export function EvidencePanel({ evidence, opensItself }: EvidencePanelProps): JSX.Element {
  const [isOpen, setOpen] = useState(opensItself);
  const player = useLazy(() => import('./EvidencePlayer.tsx'), isOpen);
  return (
    <div class="exercise-evidence no-print">
      <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? messages.closePlayer : messages.watch}
      </button>
      {isOpen && <LoadStatus lazy={player} what={messages.thePlayer} />}
      {isOpen && player.value && <player.value.EvidencePlayer evidence={evidence} />}
    </div>
  );
}
