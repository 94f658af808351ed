import type { CellFault } from '../../../lib/problems/preparing/fault.ts';
import { EvidencePanel } from '../../exercises/EvidencePanel.tsx';
import { Prose } from '../../exercises/Prose.tsx';
import type { Teaching } from '../use-teaching.ts';
import { goTo, nameOf } from './faults.ts';
import { messages } from './messages.ts';

interface Props {
  readonly fault: CellFault;
  readonly teaching: Teaching;
}

export function FaultNote({ fault, teaching }: Props) {
  // A cell that is still empty has made no mistake.
  const isBlank = teaching.notebook.cells.some(({ id, text }) => id === fault.cell && !text.trim());
  return (
    <div class="lesson-fault">
      <div class={`notice ${isBlank ? 'is-waiting' : 'is-illegal'}`} role="note">
        <button type="button" class="button small" onClick={() => goTo(fault, teaching)}>
          {messages.preview.place(nameOf(fault.cell, teaching), fault.line)}
        </button>
        <div>
          <Prose text={fault.message} />
        </div>
      </div>
      {fault.evidence && <EvidencePanel evidence={fault.evidence} opensItself={false} />}
    </div>
  );
}
