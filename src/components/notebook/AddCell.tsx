import type { Cell } from '../../lib/notebook/notebook.ts';
import { Icon } from './Icon.tsx';
import { messages } from './messages.ts';

interface Props {
  /** The name of the cell above. */
  readonly after: string | null;
  readonly isLast: boolean;
  readonly onAdd: (kind: Cell['kind']) => void;
}

export function AddCell({ after, isLast, onAdd }: Props) {
  return (
    <div class="cell-add no-print" data-last={isLast}>
      {(['code', 'text'] as const).map((kind) => (
        <button
          key={kind}
          type="button"
          class={isLast ? 'button' : 'button quiet small'}
          aria-label={messages.cell.addAt(kind, after)}
          onClick={() => onAdd(kind)}
        >
          <Icon name="add" />
          {messages.cell.add[kind]}
        </button>
      ))}
    </div>
  );
}
